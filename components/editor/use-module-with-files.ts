import { useCallback } from 'react';
import { useModule } from '../ui/use-module';
import { useWorkbench } from './workbench-context';

/** As `useModule`, for code that reads the game's files. They load together. */
export function useModuleWithFiles<Module>(load: () => Promise<Module>, wanted: boolean) {
  const workbench = useWorkbench();
  const loadBoth = useCallback(
    async () => (await Promise.all([load(), workbench.loadFiles()]))[0],
    [load, workbench],
  );
  return useModule(loadBoth, wanted);
}
