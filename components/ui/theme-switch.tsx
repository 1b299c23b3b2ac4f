'use client';

import { useEffect } from 'react';
import { Button } from './button';
import { followSystemTheme, toggleTheme } from './theme';

export function ThemeSwitch({ label }: { label: string }) {
  useEffect(() => followSystemTheme(), []);
  return <Button icon="theme" label={label} className="needs-script" onClick={toggleTheme} />;
}
