import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import type { GridDescription } from '@/lib/time/value-node';
import styles from './grid-preview.module.css';

const LONG_SIDE_REM = 6;
const MIN_SIDE_REM = 0.75;
/** The opacity of a value just above the minimum, so that a sparse grid stays visible. */
const MIN_OPACITY = 0.15;
const LABEL_TOKENS = [
  '--line',
  '--code-function',
  '--code-number',
  '--success',
  '--code-keyword',
  '--ink',
  '--code-type',
  '--muted',
];

/** Uses significant digits, since a field's whole range may be below 0.001. */
const formatBound = (value: number) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));

function getLabelColor(index: number): string {
  const color = `var(${LABEL_TOKENS[index % LABEL_TOKENS.length]})`;
  return index < LABEL_TOKENS.length ? color : `color-mix(in srgb, ${color} 50%, var(--sunken))`;
}

function computeOpacity(value: number, { min, max }: { min: number; max: number }): number {
  if (min === max) return value === 0 ? 0 : 1;
  if (value <= min) return 0;
  return MIN_OPACITY + (1 - MIN_OPACITY) * Math.min(1, (value - min) / (max - min) || 0);
}

/** `colors` holds one colour per label, or the single colour of a numeric grid. */
function drawGrid(canvas: HTMLCanvasElement, grid: GridDescription, colors: string[]): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { cells, labels, range, previewWidth } = grid;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.globalAlpha = 1;
  context.fillStyle = colors[0];
  cells.forEach((value, index) => {
    if (Number.isNaN(value)) return;
    if (labels) context.fillStyle = colors[value];
    else context.globalAlpha = range ? computeOpacity(value, range) : 0;
    context.fillRect(index % previewWidth, Math.floor(index / previewWidth), 1, 1);
  });
}

function subscribeToTheme(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

/** Draws `grid` at one pixel per preview cell, with its dimensions and its range or legend. */
export function GridPreview({ name, grid }: { name: string; grid: GridDescription }) {
  const t = useTranslations('timeline');
  const figureRef = useRef<HTMLElement>(null);
  const { columnCount, rowCount, range, labels } = grid;

  useEffect(() => {
    const figure = figureRef.current;
    const canvas = figure?.querySelector('canvas');
    if (!figure || !canvas) return;
    const redrawGrid = () => {
      // A canvas cannot resolve `var()` or `light-dark()`; the swatches' computed styles can.
      const swatches = [...figure.querySelectorAll('[data-swatch]')];
      const colors = swatches.map((swatch) => getComputedStyle(swatch).color);
      drawGrid(canvas, grid, colors);
    };
    redrawGrid();
    return subscribeToTheme(redrawGrid);
  }, [grid]);

  const formatSide = (cellCount: number) =>
    `${Math.max(MIN_SIDE_REM, (LONG_SIDE_REM * cellCount) / Math.max(columnCount, rowCount))}rem`;

  return (
    <figure ref={figureRef} className={styles.preview} data-grid-preview>
      <canvas
        role="img"
        aria-label={t('grid.label', { name, columnCount, rowCount })}
        width={grid.previewWidth}
        height={grid.previewHeight}
        style={{ width: formatSide(columnCount), height: formatSide(rowCount) }}
      />
      <figcaption>
        <p>
          {columnCount} × {rowCount}
        </p>
        {range && (
          <p>{t('grid.range', { min: formatBound(range.min), max: formatBound(range.max) })}</p>
        )}
        {labels ? (
          <p className={styles.legend}>
            {labels.map((label, index) => (
              <span key={index}>
                <span
                  className={styles.swatch}
                  style={{ color: getLabelColor(index) }}
                  data-swatch
                />
                {`'${label}'`}
              </span>
            ))}
          </p>
        ) : (
          <span className={styles.hiddenSwatch} data-swatch />
        )}
        {grid.sampled && <p>{t('grid.sampled')}</p>}
      </figcaption>
    </figure>
  );
}
