import { Store } from '@/lib/store';

type Module = typeof import('./editor');

/** The editor's code, once it has arrived. Not `lazy()`, whose fallback holds for 300 ms. */
export const editorModule = new Store<Module | 'failed' | null>(null);

let loading: Promise<void> | null = null;

/** `sample` is the code that the reader is likely to edit first. */
export function loadEditor(sample: string): Promise<void> {
  loading ??= import('./editor').then(
    (module) => {
      module.rehearse(sample);
      editorModule.set(module);
    },
    () => {
      loading = null;
      editorModule.set('failed');
    },
  );
  return loading;
}
