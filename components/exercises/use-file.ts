import { useEffect, useState } from 'react';
import { fetchJson } from '@/lib/static-files';

const fetched = new Map<string, Promise<unknown>>();

/** One of an exercise's static files. A download that failed is tried again at the next call. */
export function fetchFile<Value>(url: string): Promise<Value> {
  if (!fetched.has(url)) {
    const file = fetchJson(url);
    file.catch(() => fetched.delete(url));
    fetched.set(url, file);
  }
  return fetched.get(url) as Promise<Value>;
}

/** Asks again each time that `attempt` changes. */
export function useFile<Value>(url: string, attempt = 0): { file?: Value; failed?: boolean } {
  const [result, setResult] = useState<{ file?: Value; failed?: boolean }>({});
  useEffect(() => {
    fetchFile<Value>(url).then(
      (file) => setResult({ file }),
      () => setResult({ failed: true }),
    );
  }, [url, attempt]);
  return result;
}
