import { useId } from 'react';
import styles from './choice.module.css';

interface Props<Value> {
  label: string;
  options: { value: Value; text: string }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of radio buttons, set as one control. */
export function Choice<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: Props<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.choice}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.text}
        </label>
      ))}
    </div>
  );
}
