'use client';

import { useEffect } from 'react';
import { Button } from '../ui/button';

const reload = () => location.reload();

/** Asks for the page again, by itself if the browser sees the network return. */
export function Retry({ label }: { label: string }) {
  useEffect(() => {
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, []);

  return (
    <Button look="outline" icon="restart" onClick={reload}>
      {label}
    </Button>
  );
}
