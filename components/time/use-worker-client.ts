import { useEffect, useState } from 'react';
import type { WorkerClient } from '@/lib/sandbox/worker-client';
import { useWorkbench } from '../editor/workbench-context';

/** A sandboxed worker of the component's own, so that its replays hold up neither game nor typing. */
export function useWorkerClient(): { client?: WorkerClient; failed?: boolean } {
  const workbench = useWorkbench();
  const [result, setResult] = useState({});

  useEffect(() => {
    const opened = workbench.sandbox().then(
      (pool) => {
        const client = pool.createClient();
        setResult({ client });
        return () => pool.release(client);
      },
      () => setResult({ failed: true }),
    );
    return () => void opened.then((release) => release?.());
  }, [workbench]);

  return result;
}
