import { diffArrays } from 'diff';
import { useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import type { Passage } from '@/lib/share/contents';
import styles from './arrival.module.css';

/** Past this many changed lines a comparison is slow, and says little. */
const MOST_CHANGES = 400;
const MOST_UNFOLDED = 3;
const SIGNS = { ins: '+', del: '−', span: ' ' };

/** All of the sender's code, as text. */
export function Passages({ passages, isOpen }: { passages: Passage[]; isOpen: boolean }) {
  return (
    <div className={styles.passages}>
      {passages.map((passage, index) => (
        <Fold
          key={`${index} ${isOpen}`}
          passage={passage}
          startsOpen={isOpen && index < MOST_UNFOLDED && !passage.earlier}
        />
      ))}
    </div>
  );
}

function Fold({ passage, startsOpen }: { passage: Passage; startsOpen: boolean }) {
  const t = useTranslations('share.arrival');
  const [isOpen, setOpen] = useState(startsOpen);
  const note = passage.shipped === undefined ? 'gone' : passage.earlier && 'earlier';
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <code>{passage.id}</code> {note && t(note)}
      </summary>
      {isOpen && <Lines {...passage} />}
    </details>
  );
}

/** No line is left out, since the visitor is deciding whether to run them. */
function Lines({ text, shipped = text }: Passage) {
  const parts = useMemo(() => {
    const lines = text.split('\n');
    const whole = { added: true, removed: false, value: lines };
    return diffArrays(shipped.split('\n'), lines, { maxEditLength: MOST_CHANGES }) ?? [whole];
  }, [text, shipped]);

  return (
    <pre>
      {parts.map(({ added, removed, value }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        return <Tag key={index}>{value.map((line) => `${SIGNS[Tag]} ${line}\n`).join('')}</Tag>;
      })}
    </pre>
  );
}
