import styles from './controls.module.css';

interface CheckboxProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean, box: Element): void;
}

export function Checkbox({ label, isOn, onChange }: CheckboxProps) {
  return (
    <label className={styles.switch}>
      <input
        type="checkbox"
        className="needs-script"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked, target)}
      />
      {label}
    </label>
  );
}
