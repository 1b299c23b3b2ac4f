import { useTranslations } from 'next-intl';
import {
  DEFAULT_CHILD_COUNT,
  type ContainerNode,
  type Expansions,
  type TextNode,
  type ValueNode,
} from '@/lib/time/value-node';
import { Field, type PlotSelection } from './field';
import { GridPreview } from './grid-preview';
import rowStyles from './inspector.module.css';
import styles from './value-tree.module.css';

interface TreeControls extends PlotSelection {
  expansions: Expansions;
  /** Requests `childCount` children for the node at `path`; 0 closes it. */
  onExpand(path: string, childCount: number): void;
}

export interface ValueTreeProps extends TreeControls {
  node: ValueNode;
}

const isContainer = (node: ValueNode): node is ContainerNode =>
  node.kind !== 'number' && !('text' in node);

/** Formats `value` in JavaScript syntax in every locale, as it would appear in the game's code. */
function formatNumber(value: number): string {
  if (Object.is(value, -0)) return '-0';
  return Number.isInteger(value) ? String(value) : value.toFixed(3);
}

/** The children of `node`, or a single row if `node` is a leaf. */
export function ValueTree({ node, ...controls }: ValueTreeProps) {
  const t = useTranslations('timeline');
  if (!isContainer(node)) {
    return (
      <div className={rowStyles.tree}>
        <ValueRow node={node} {...controls} />
      </div>
    );
  }

  const { children, omittedCount = 0, truncated, grid } = node;
  const nextChildCount = Math.max(DEFAULT_CHILD_COUNT, 2 * (children?.length ?? 0));
  // `children` is undefined between a click and the worker's reply.
  return (
    <div className={rowStyles.tree} aria-busy={!children}>
      {grid && <GridPreview name={node.name} grid={grid} />}
      {children?.map((child) => (
        <ValueRow key={child.path} node={child} {...controls} />
      ))}
      {children?.length === 0 && omittedCount === 0 && (
        <p className={styles.note}>{t('value.empty')}</p>
      )}
      {truncated && <p className={styles.note}>{t('value.truncated', { count: omittedCount })}</p>}
      {!truncated && omittedCount > 0 && (
        <button
          type="button"
          className={rowStyles.row}
          onClick={() => controls.onExpand(node.path, nextChildCount)}
        >
          {t('more', { count: omittedCount })}
        </button>
      )}
    </div>
  );
}

function ValueRow({ node, ...controls }: ValueTreeProps) {
  if (isContainer(node)) return <ContainerRow node={node} {...controls} />;
  if (node.kind !== 'number') return <TextRow node={node} />;
  return (
    <Field path={node.path} name={node.name} fields={controls.fields} toggle={controls.toggle}>
      {formatNumber(node.value)}
    </Field>
  );
}

function TextRow({ node }: { node: TextNode }) {
  const t = useTranslations('timeline');
  let { text } = node;
  if (node.kind === 'cycle') text = t('value.cycle', { path: text });
  if (node.kind === 'thrown') text = t('value.thrown', { error: text });
  return (
    <p className={rowStyles.row}>
      <span>{node.name}</span>{' '}
      <span title={text}>
        {node.kind === 'thrown' ? <span className={styles.thrown}>{text}</span> : text}
      </span>
    </p>
  );
}

function formatSummary({ kind, className, size }: ContainerNode, nullPrototypeText: string) {
  const prefix = className === null ? `(${nullPrototypeText}) ` : (className ?? '');
  if (kind === 'entry') return '{ key, value }';
  if (kind === 'object') return className ? `${prefix} {…}` : `${prefix}{…}`;
  return kind === 'map' || kind === 'set' ? `${prefix}(${size})` : `${prefix}[${size}]`;
}

function ContainerRow({ node, ...controls }: TreeControls & { node: ContainerNode }) {
  const t = useTranslations('timeline');
  const isOpen = controls.expansions[node.path] > 0;
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => {
        // The event also fires when React sets `open`, and when a descendant toggles.
        if (currentTarget.open === isOpen) return;
        controls.onExpand(node.path, currentTarget.open ? DEFAULT_CHILD_COUNT : 0);
      }}
    >
      <summary className={rowStyles.row}>
        <span>{node.name}</span> <span>{formatSummary(node, t('value.nullPrototype'))}</span>
      </summary>
      {isOpen && <ValueTree node={node} {...controls} />}
    </details>
  );
}
