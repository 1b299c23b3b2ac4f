import { useWorkbench } from '@/components/editor/workbench-context';

/** A control in the text brings its stage into sight: the slices, unless `entry` names another. */
export function useDock(entry?: string): (control: Element) => void {
  const workbench = useWorkbench();
  return (control) => {
    if (control.closest('[data-game]')) return;
    workbench.docked.set(true);
    void workbench.pin(entry);
  };
}
