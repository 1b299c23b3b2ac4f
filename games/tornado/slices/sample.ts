import { totalWind } from '../field/sum';
import type { Tornado } from '../field/tornado';
import { BANDS } from './colours';
import { scaleOf, type Panel } from './layout';
import { measure } from './measure';
import type { Sight } from './sight';

/** The wind on a lattice over a panel, row by row from the top. */
export interface Grid {
  panel: Panel;
  /** Cells, not nodes: there is one more node each way. */
  columns: number;
  rows: number;
  /** The place on the colour scale, from 0 to `BANDS - 1`. */
  level: Float32Array;
  /** The wind within the slice, rightward and downward, in m/s. */
  flowX: Float32Array;
  flowY: Float32Array;
}

// The work that a slice may cost, counted in calls to `windAt`. It
// keeps both within a frame, whatever their size and contents.
const BUDGET = 15_000;
const DRAFT_BUDGET = 6_000;
const OVERHEAD_A_NODE = 2;
const FINEST_PX = 2.5;

export function sample(
  slice: 'plan' | 'section',
  panel: Panel,
  sight: Sight,
  tornadoes: Tornado[],
): Grid {
  const { axis, cut, quantity, values, probe } = sight;
  const cost = tornadoes.length + OVERHEAD_A_NODE;
  const work = panel.width * panel.height * cost;
  const budget = sight.isDraft ? DRAFT_BUDGET : BUDGET;
  const cell = Math.max(FINEST_PX, Math.sqrt(work / budget));
  // An even count puts a node in the middle, on the axis itself.
  const columns = 2 * Math.ceil(panel.width / cell / 2);
  const rows = 2 * Math.ceil(panel.height / cell / 2);
  const nodes = () => new Float32Array((columns + 1) * (rows + 1));
  const [level, flowX, flowY] = [nodes(), nodes(), nodes()];
  const scale = scaleOf(panel);
  const isPlan = slice === 'plan';
  const [[left, right], [bottom, top]] = [panel.across, panel.up];
  const perUnit = (BANDS - 1) / (values[1] - values[0]);

  for (let row = 0, node = 0; row <= rows; row++) {
    const up = bottom + (top - bottom) * (1 - row / rows);
    const z = isPlan ? probe.z : up;
    for (let column = 0; column <= columns; column++, node++) {
      const across = left + (right - left) * (column / columns);
      const x = isPlan ? across : axis.x + across * cut.x;
      const y = isPlan ? up : axis.y + across * cut.y;
      const wind = totalWind(tornadoes, x, y, z);
      const value = measure(quantity, wind, x - axis.x, y - axis.y);
      level[node] = (value - values[0]) * perUnit;

      // A stretched panel bends a wind's direction, not its speed.
      const u = isPlan ? wind.x : wind.x * cut.x + wind.y * cut.y;
      const v = isPlan ? wind.y : wind.z;
      const dx = u * scale.x;
      const dy = v * scale.y;
      const fit = Math.sqrt((u * u + v * v) / (dx * dx + dy * dy));
      flowX[node] = dx * fit || 0;
      flowY[node] = -dy * fit || 0;
    }
  }
  return { panel, columns, rows, level, flowX, flowY };
}
