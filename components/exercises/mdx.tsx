import type { MDXComponents } from 'mdx/types';
import type { ReactNode } from 'react';
import type { Project } from '@/lib/editing/listing';
import { readStarter, readWords } from '@/lib/content/exercises';
import type { ExerciseUrls } from '@/lib/exercises/kit';
import { DEFAULT_LOCALE } from '@/lib/i18n/locales';
import { Listing } from '../editor/listing';
import { Highlighted } from '../lesson/highlighted';
import { ExerciseCard } from './card';
import styles from './card.module.css';

interface Props {
  /** The exercise's folder. */
  name: string;
  /** The stage that replays a check, if the usual one does not suit the game. */
  stage?: ReactNode;
  /** The task. */
  children: ReactNode;
}

/** Gives a lesson's text `<Exercise>`. */
export function exerciseComponents(
  slug: string,
  project: Project,
  published: Record<string, ExerciseUrls>,
): MDXComponents {
  function Exercise({ name, stage, children }: Props) {
    const id = `${slug}/${name}`;
    const { listings, editable } = readStarter(project, id);
    const hints = Object.keys(readWords(id, DEFAULT_LOCALE).hints).length;

    return (
      <ExerciseCard id={id} listings={listings} urls={published[id]} hints={hints} stage={stage}>
        <div className={styles.task}>{children}</div>
        {editable.map((listing) => (
          <Listing key={listing} id={listing}>
            <Highlighted code={listings[listing].text} />
          </Listing>
        ))}
      </ExerciseCard>
    );
  }

  return { Exercise };
}
