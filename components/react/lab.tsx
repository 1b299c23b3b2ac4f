import type { ReactNode } from 'react';
import { readReactProject } from '@/lib/content/react-project';
import { unknown } from '@/lib/content/fault';
import { reactScope } from '@/lib/editing/drafts';
import { Listing } from '../editor/listing';
import { WorkbenchProvider } from '../editor/workbench-context';
import { Highlighted } from '../lesson/highlighted';
import { ReactCopies } from './copies';

/** The components by which the lesson in `file` shows and runs the listings in its `react/` folder. */
export function reactComponents(game: string, file: string) {
  const read = () => readReactProject(game, file.replace(/[^/]*$/, 'react'));

  /** No worker runs these listings, and no stage. */
  function ReactLab({ children }: { children: ReactNode }) {
    return (
      <WorkbenchProvider project={read()} workerUrl="" scope={reactScope(game)}>
        {children}
      </WorkbenchProvider>
    );
  }

  function ReactSnippet({ id }: { id: string }) {
    const { listings } = read();
    if (!Object.hasOwn(listings, id)) {
      throw new Error(`${file}: ${unknown('React listing', id, Object.keys(listings))}`);
    }
    return (
      <div data-own-figure>
        <Listing id={id}>
          <Highlighted code={listings[id].text} lang="tsx" />
        </Listing>
      </div>
    );
  }

  return { ReactLab, ReactSnippet, ReactCopies };
}
