import styles from './listing.module.css';

export function FileName({ file }: { file: string }) {
  const nameAt = file.lastIndexOf('/') + 1;
  return (
    <span className={styles.file}>
      <span>{file.slice(0, nameAt)}</span>
      {file.slice(nameAt)}
    </span>
  );
}
