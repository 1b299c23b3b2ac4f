import type { Term } from '@/games/tornado/field/tornado';

interface Equation {
  tex: string;
  /** The switch that goes with it. */
  term?: Term;
}

const tex = String.raw;
const cases = (inside: string, outside: string) =>
  tex`\begin{cases} ${inside} & s < 1 \\ ${outside} & s \geq 1 \end{cases}`;

/** The field in symbols, each line under the name of the probe's reading of it. */
export const EQUATIONS = {
  radius: { tex: tex`R = R_0 \, (V / 29)^{n}` },
  column: { tex: tex`H = \max(40,\ z_1 - z_0)` },
  radii: { tex: tex`s = r / R` },
  height: { tex: tex`h = \min(1,\ a / H)` },
  decay: { tex: tex`e = ${cases('1', 's^{-0.7}')}` },
  around: { tex: tex`v_\theta = V (1 - 0.2\,h) \times ${cases('s', 'e')}`, term: 'swirl' },
  inflow: { tex: tex`v_r = -0.55 \, v_\theta \exp(-6h)`, term: 'inflow' },
  ring: {
    tex: tex`G = ${cases('s^2 (2 - s^2)', tex`\exp\bigl(-(\frac{s - 1}{0.9})^2\bigr)`)}`,
    term: 'ring',
  },
  hollow: { tex: tex`\tau = S(50,\ 75,\ V)` },
  core: { tex: tex`A = ${cases(tex`0.3\,(1 - S(29,\ 50,\ V)) - 0.5\,\tau`, '0')}`, term: 'core' },
  satellites: {
    tex: tex`v_s = 0.3\,\tau V \times 3.4939\,d\,(1 - d^2)^2`,
    term: 'satellites',
  },
  profile: { tex: tex`P = S(0,\ 0.06,\ h)\,{(1 - 0.8\,(h - 0.5)^2)}` },
  layer: { tex: tex`q = \min\bigl(1,\ a / \min(0.45R,\ H/4)\bigr)` },
  corner: { tex: tex`C = 6.75\,q\,(1 - q)^2`, term: 'corner' },
  up: { tex: tex`w = V\,[\,{0.6P\,(G + A(1 - G))} + {(0.8 - 0.6P)\,C\,G\,]}` },
  travel: { tex: tex`v_t = U e`, term: 'travel' },
  gusts: {
    tex: tex`v_g = \frac{T\,|W|}{\sqrt{3}} \left| \begin{smallmatrix} \sin K + \cos J \\ \sin I + \cos K \\ q\,(\sin J + \cos I) \end{smallmatrix} \right|`,
    term: 'gusts',
  },
  fade: { tex: tex`E = {(1 - S(6,\ 8,\ s))}\,\allowbreak{(1 - S(1,\ 1.2,\ a/H))}`, term: 'fade' },
} satisfies Record<string, Equation>;

export type Line = keyof typeof EQUATIONS;

/** With a decimal comma, French separates arguments by semicolons. */
export function localise(source: string, locale: string): string {
  if (locale !== 'fr') return source;
  return source.replaceAll(',\\ ', '\\,;\\ ').replace(/(\d)\.(\d)/g, '$1{,}$2');
}
