import { useTranslations } from 'next-intl';
import { useStore } from '@/components/ui/use-store';
import { funnelRadius } from '@/games/tornado/field/size';
import { toX, toY, type Panel } from '@/games/tornado/slices/layout';
import { RINGS } from '@/games/tornado/slices/pen';
import styles from './overlay.module.css';
import type { LayerProps } from './layer';
import { figure } from './link';
import { useNumber } from './use-number';

/** Labels any closer than this would overlap. */
const APART_PX = 20;
/** How far up the column the funnel is named. */
const FUNNEL_LABEL = 0.75;

/** Names the lines that the canvas draws on the slices. */
export function Marks({ layout: { plan, section }, sight, settings }: LayerProps) {
  const t = useTranslations('game.figure');
  const number = useNumber();
  const radius = useStore(figure, ({ hud }) => Number(hud.radius));
  const column = useStore(figure, ({ hud }) => Number(hud.column));
  const { axis, ground } = sight;
  const name = (radii: number) => (radii === 1 ? 'R' : `${number(radii)} R`);
  const isClear = (panel: Panel, radii: number) =>
    radii === 1 || toX(panel, (radii - 1) * radius) - toX(panel, 0) > APART_PX;
  const funnel = funnelRadius(radius, Math.min(1, (sight.probe.z - ground) / column));

  return (
    <g className={styles.marks}>
      {RINGS.filter(({ radii }) => isClear(plan, radii)).map(({ radii }) => {
        const reach = radii * radius * Math.SQRT1_2;
        const [x, y] = [toX(plan, axis.x + reach), toY(plan, axis.y - reach)];
        return <Mark key={radii} panel={plan} x={x + 9} y={y + 11} text={name(radii)} />;
      })}
      {RINGS.filter(({ radii }) => isClear(section, radii)).map(({ radii }) => {
        const x = toX(section, radii * radius);
        return <Mark key={radii} panel={section} x={x} y={section.top + 13} text={name(radii)} />;
      })}
      {isClear(plan, funnel / radius) && funnel > radius && (
        <Mark
          panel={plan}
          x={toX(plan, axis.x)}
          y={toY(plan, axis.y + funnel) - 4}
          text={t('funnel')}
        />
      )}
      <Mark
        panel={section}
        x={toX(section, -funnelRadius(radius, FUNNEL_LABEL)) + 5}
        y={toY(section, ground + FUNNEL_LABEL * column)}
        text={t('funnel')}
        anchor="start"
      />
      <Mark
        panel={section}
        x={section.left + 5}
        y={toY(section, settings.cloudBaseAltitude) - 5}
        text={t('cloudBase')}
        anchor="start"
      />
      <Mark
        panel={section}
        x={section.left + section.width - 9}
        y={Math.min(toY(section, ground) + 18, section.top + section.height - 3)}
        text={t('ground')}
        anchor="end"
      />
    </g>
  );
}

interface MarkProps {
  panel: Panel;
  x: number;
  y: number;
  text: string;
  anchor?: 'start' | 'middle' | 'end';
}

function Mark({ panel: { left, top, width, height }, x, y, text, anchor = 'middle' }: MarkProps) {
  const isInside = x > left && x < left + width - 8 && y > top + 9 && y < top + height;
  return (
    isInside && (
      <text x={x} y={y} textAnchor={anchor}>
        {text}
      </text>
    )
  );
}
