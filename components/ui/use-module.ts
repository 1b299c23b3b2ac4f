import { useEffect, useState } from 'react';

/** Loads code once it is `wanted`. Unlike `lazy()`, it neither holds a fallback nor throws offline. */
export function useModule<Module>(
  load: () => Promise<Module>,
  wanted: boolean,
): { module?: Module; failed?: boolean } {
  const [result, setResult] = useState<{ module?: Module; failed?: boolean }>({});
  useEffect(() => {
    if (!wanted) return;
    load().then(
      (module) => setResult({ module }),
      () => setResult({ failed: true }),
    );
  }, [load, wanted]);
  return result;
}
