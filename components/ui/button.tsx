import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { Icon, type IconName } from './icon';

interface Props extends ComponentProps<'button'> {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: 'quiet' | 'outline' | 'solid';
}

export function Button({ icon, label, look = 'quiet', className = '', children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`${styles.button} ${styles[look]} ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
