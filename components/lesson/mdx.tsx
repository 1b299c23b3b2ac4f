import type { MDXComponents } from 'mdx/types';
import type { ComponentProps } from 'react';
import type { ComponentName } from '@/lib/content/check/components';
import type { Project } from '@/lib/editing/listing';
import { Leaderboard } from '../community/scores/leaderboard';
import { Listing } from '../editor/listing';
import { Pitfall } from '../pitfalls/pitfall';
import { reactComponents } from '../react/lab';
import { RefreshLab } from '../time/refresh-lab';
import { Heading } from './heading';
import { Highlighted } from './highlighted';
import { Right, Wrong } from './wrong-right';
import styles from './prose.module.css';
import { Source } from './source';
import { Try } from './try';

/** Inline code this short fits a line on the narrowest phone, so it need never be split. */
const isShort = (code: unknown): boolean => typeof code === 'string' && /^.{1,26}$/.test(code);

/**
 * The components that the lesson in `file` can use without importing them. A text that is not in
 * the page's language has a `lang`. It goes on the prose alone, since the controls are translated.
 */
export function lessonComponents(
  { game, listings }: Project,
  file: string,
  lang?: string,
): MDXComponents {
  function Snippet({ id, again }: { id: string; again?: boolean }) {
    if (!Object.hasOwn(listings, id)) {
      const known = Object.keys(listings).join(', ');
      throw new Error(`${file}: there is no listing "${id}". The game has: ${known}.`);
    }
    return (
      <Listing id={id} again={again}>
        <Highlighted code={listings[id].text} />
      </Listing>
    );
  }

  // Name each in lib/content/check/components.ts too, or the checks will not know it.
  const components = {
    Snippet,
    Source,
    RefreshLab,
    Leaderboard,
    Try: (props: ComponentProps<typeof Try>) => <Try labelLang={lang} {...props} />,
    Pitfall,
    ...reactComponents(game, file),
    Wrong,
    Right,
  } satisfies Partial<Record<ComponentName, unknown>>;

  return {
    h2: (props) => <Heading as="h2" lang={lang} {...props} />,
    h3: (props) => <Heading as="h3" lang={lang} {...props} />,
    code: (props: ComponentProps<'code'>) => (
      <code className={isShort(props.children) ? styles.unbroken : undefined} {...props} />
    ),
    table: (props: ComponentProps<'table'>) => (
      <div className={styles.table} tabIndex={0}>
        <table lang={lang} {...props} />
      </div>
    ),
    ...(lang && {
      p: (props: ComponentProps<'p'>) => <p lang={lang} {...props} />,
      li: (props: ComponentProps<'li'>) => <li lang={lang} {...props} />,
    }),
    ...components,
  };
}
