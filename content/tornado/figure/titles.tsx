import { useTranslations } from 'next-intl';
import { KEY, type Box } from '@/games/tornado/slices/boxes';
import type { Layout, Panel } from '@/games/tornado/slices/layout';
import { hasReferences, REFERENCES } from '@/games/tornado/slices/profiles';
import styles from './overlay.module.css';
import type { LayerProps } from './layer';

/** About the width of a character, to leave out a note that has no room. */
const CHARACTER_PX = 5.7;

export function Titles({ layout, sight, settings }: LayerProps) {
  const t = useTranslations('game.figure');
  const { plan, section, radial, column, legend } = layout;
  const height = sight.probe.z - sight.ground;
  const lift = column && hasReferences(sight) ? KEY : 0;
  return (
    <>
      <Title panel={plan} letter="a" text={t('plan', { height })} note={t('planAxes')} />
      <Title
        panel={section}
        letter="b"
        text={t('section', { bearing: settings.bearing })}
        note={t('sectionAxes')}
      />
      {radial && <Title panel={radial} letter="c" text={t('radial')} note="m/s" lift={lift} />}
      {radial && hasReferences(sight) && <Keys {...keysBox(layout, radial)} />}
      {column && <Title panel={column} letter="d" text="" note="m/s" />}
      {column && (
        <text
          transform={`translate(${column.left + column.width - 5} ${column.top + 5}) rotate(-90)`}
          textAnchor="end"
        >
          {t('column')}
        </text>
      )}
      {legend && <Title panel={legend} text={t(`legend.${sight.quantity}`)} note="m/s" />}
    </>
  );
}

interface TitleProps {
  panel: Panel;
  letter?: string;
  text: string;
  /** The axes' units, in full if there is room. */
  note: string;
  /** The room to leave under it, in pixels. */
  lift?: number;
}

function Title({ panel, letter, text, note, lift = 0 }: TitleProps) {
  const y = panel.top - 7 - lift;
  const room = panel.width / CHARACTER_PX - text.length - 3;
  const unit = note.split(' ').at(-1)!;
  return (
    <>
      <text className={styles.title} x={panel.left} y={y}>
        {letter && <tspan>{letter}&ensp;</tspan>}
        {text}
      </text>
      <text x={panel.left + panel.width} y={y} textAnchor="end">
        {[note, unit].find((each) => each.length < room)}
      </text>
    </>
  );
}

/** The key goes over its plot, clear of the curves, or else under the colour bar beside it. */
function keysBox({ column, legend }: Layout, radial: Panel): Box {
  if (column || !legend)
    return {
      ...radial,
      left: radial.left - 5,
      top: radial.top - KEY - 4,
      width: radial.width + 10,
    };
  return { ...legend, left: legend.left - 10, top: legend.top + 28, width: legend.width + 20 };
}

/** Names the dashed curves. */
function Keys({ left, top, width }: Box) {
  const { rankine, burgersRott } = REFERENCES;
  const [y, right] = [top + 9, left + width];
  return (
    <>
      <path d={`M${left + 5} ${y}h14`} strokeDasharray={String(rankine.dash)} data-key />
      <text x={left + 23} y={y + 3.5}>
        Rankine
      </text>
      <path d={`M${right - 5} ${y}h-14`} strokeDasharray={String(burgersRott.dash)} data-key />
      <text x={right - 23} y={y + 3.5} textAnchor="end">
        Burgers–Rott
      </text>
    </>
  );
}
