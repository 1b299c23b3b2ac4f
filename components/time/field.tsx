import type { ReactNode } from 'react';
import styles from './inspector.module.css';

export interface PlotSelection {
  /** The paths that are being plotted. */
  fields: string[];
  toggle(path: string): void;
}

/** A number, which a click plots. */
export function Field(props: PlotSelection & { path: string; name: string; children: ReactNode }) {
  const { path, name, fields, toggle, children } = props;
  return (
    <button
      type="button"
      className={styles.row}
      aria-pressed={fields.includes(path)}
      data-field={path}
      onClick={() => toggle(path)}
    >
      <span>{name}</span> <span>{children}</span>
    </button>
  );
}
