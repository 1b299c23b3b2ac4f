import { useTranslations } from 'next-intl';

/** Gives the label of a readout, setting or button. One that a reader added shows as it is written. */
export function useLabel(group: 'hud' | 'settings' | 'controls'): (name: string) => string {
  const t = useTranslations('game');
  return (name) => (/^\w+$/.test(name) && t.has(`${group}.${name}`) ? t(`${group}.${name}`) : name);
}
