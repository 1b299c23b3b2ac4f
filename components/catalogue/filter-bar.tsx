import { useTranslations } from 'next-intl';
import type { Topic } from '@/lib/catalogue/entry';
import { DIFFICULTIES, STATUSES, type Filters } from '@/lib/catalogue/filters';
import { Icon } from '../ui/icon';
import styles from './catalogue.module.css';
import { changeAddress } from './use-query-string';

export function FilterBar({ filters, topics }: { filters: Filters; topics: Topic[] }) {
  const t = useTranslations('catalogue');

  const menu = (name: keyof Filters, options: Topic[]) => (
    <span data-chosen={filters[name] || undefined}>
      <select
        aria-label={t(`${name}.label`)}
        value={filters[name]}
        onChange={({ target }) => changeAddress({ [name]: target.value, pages: '' })}
      >
        <option value="">{t(`${name}.${filters[name] ? 'any' : 'label'}`)}</option>
        {options.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
  const fixedMenu = (name: keyof Filters, keys: string[]) =>
    menu(
      name,
      keys.map((key) => ({ key, label: t(`${name}.${key}`) })),
    );

  return (
    <div role="group" aria-label={t('filters')} className={`needs-script ${styles.filters}`}>
      {menu('tag', topics)}
      {fixedMenu('difficulty', DIFFICULTIES)}
      {fixedMenu('progress', STATUSES)}
    </div>
  );
}
