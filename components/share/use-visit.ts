import { useEffect, useState } from 'react';
import type { Project } from '@/lib/editing/listing';
import { contentsOf, type Contents } from '@/lib/share/contents';
import { LinkError, type LinkFault } from '@/lib/share/fragment';
import { readLink, type Link } from '@/lib/share/link';
import { openLink } from '@/lib/share/open-link';
import { useWorkbench } from '../editor/workbench-context';

export type Phase = 'asking' | 'opening' | 'exact' | 'different' | 'declined' | 'failed';
export type Reading = { link: Link; contents: Contents };

export function read(hash: string, project: Project): Reading | LinkFault {
  try {
    const link = readLink(hash);
    return { link, contents: contentsOf(link, project) };
  } catch (error) {
    return error instanceof LinkError ? error.fault : 'damaged';
  }
}

/** A link with no code of the sender's opens at once. Any other waits until `open` is called. */
export function useVisit({ link, contents }: Reading) {
  const workbench = useWorkbench();
  const [phase, setPhase] = useState<Phase>(contents.passages.length > 0 ? 'asking' : 'opening');

  useEffect(() => {
    if (phase !== 'opening') return;
    const replay = new AbortController();
    void openLink(workbench, link, contents, replay.signal)
      .catch((): Phase => 'failed')
      .then((outcome) => replay.signal.aborted || setPhase(outcome));
    return () => replay.abort();
  }, [phase, workbench, link, contents]);

  return { phase, open: () => setPhase('opening') };
}
