import styles from './compare.module.css';

export interface Series {
  name: string;
  points: [x: number, y: number][];
}

interface Props {
  title: string;
  /** What the horizontal axis counts. */
  across: string;
  ticks: [x: number, label: string][];
  format(y: number): string;
  series: Series[];
}

const [HEIGHT, TOP, BOTTOM] = [190, 10, 166];
const MOST_GRID_LINES = 6;

/** A line chart whose upright axis goes by powers of ten. A table says the same to a screen reader. */
export function Plot({ title, across, ticks, format, series }: Props) {
  const powers = series.flatMap(({ points }) => points.map(([, y]) => Math.log10(y)));
  const known = powers.filter(Number.isFinite);
  if (known.length === 0) return null;
  const lowest = Math.floor(Math.min(...known));
  const span = Math.max(1, Math.ceil(Math.max(...known)) - lowest);
  const stride = Math.ceil(span / MOST_GRID_LINES);
  const lines = Math.ceil(span / stride);
  const grid = Array.from({ length: lines + 1 }, (_, n) => 10 ** (lowest + n * stride));

  const toLeft = (x: number) => `${(100 * x) / ticks[ticks.length - 1][0]}%`;
  const toTop = (y: number) =>
    BOTTOM - ((BOTTOM - TOP) * Math.max(0, Math.log10(y) - lowest)) / (lines * stride);

  return (
    <figure className={styles.plot}>
      <figcaption>
        <strong>{title}</strong>
        {series.map(({ name }, n) => (
          <span key={name} data-series={n} aria-hidden="true">
            {name}
          </span>
        ))}
      </figcaption>
      <svg height={HEIGHT} aria-hidden="true">
        {grid.map((y) => (
          <g key={y} transform={`translate(0 ${toTop(y)})`}>
            <line x2="100%" />
            <text x={-10} dy="0.35em" textAnchor="end">
              {format(y)}
            </text>
          </g>
        ))}
        {ticks.map(([x, label]) => (
          <text key={x} x={toLeft(x)} y={HEIGHT - 4} textAnchor="middle">
            {label}
          </text>
        ))}
        {series.map(({ name, points }, n) => (
          <g key={name} data-series={n}>
            {points.slice(1).map(([x, y], before) => (
              <line
                key={x}
                x1={toLeft(points[before][0])}
                y1={toTop(points[before][1])}
                x2={toLeft(x)}
                y2={toTop(y)}
              />
            ))}
            {points.map(([x, y]) => (
              <circle key={x} cx={toLeft(x)} cy={toTop(y)} r={3} />
            ))}
          </g>
        ))}
      </svg>
      <p aria-hidden="true">{across}</p>
      <div className="visually-hidden">
        <table>
          <tbody>
            <tr>
              <th scope="col">{across}</th>
              {ticks.map(([x, label]) => (
                <th key={x} scope="col">
                  {label}
                </th>
              ))}
            </tr>
            {series.map(({ name, points }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {ticks.map(([x]) => {
                  const y = points.find(([at]) => at === x)?.[1];
                  return <td key={x}>{y === undefined ? '–' : format(y)}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
