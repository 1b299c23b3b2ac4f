import { useCallback, useRef, useState } from 'react';
import { codeOf } from '@/lib/community/request';

/** Does one piece of work at a time, and keeps the code of its failure. */
export function useRequest() {
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});
  const underWay = useRef(false);

  const run = useCallback(async (work: () => Promise<unknown>) => {
    if (underWay.current) return;
    underWay.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ failure: codeOf(error) });
    } finally {
      underWay.current = false;
    }
  }, []);

  return { ...state, run };
}
