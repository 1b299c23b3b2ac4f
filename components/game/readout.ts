import type { Game, Hud, Readout } from '@/lib/engine/game';

export function mainReadouts(game: Game): [string, Readout][] {
  return Object.entries(game.readouts).filter(([, { aside }]) => !aside);
}

// `toLocaleString` builds one of these on each call, which takes far longer than using it.
const formats: Record<string, Intl.NumberFormat> = {};

function numberFormat(locale: string, digits: number): Intl.NumberFormat {
  return (formats[`${locale} ${digits}`] ??= new Intl.NumberFormat(locale, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: 'negative',
  }));
}

export function formatReadout(
  value: Hud[string] | undefined,
  readout: Readout,
  locale: string,
): string {
  if (typeof value !== 'number') return String(value ?? '–');
  const { digits, unit, scale = 1 } = readout;
  const number = numberFormat(locale, digits).format(value * scale);
  return unit ? `${number}${unit === '°' ? '' : '\u00a0'}${unit}` : number;
}

/** The attributes by which a HUD value is found: `verticalSpeed` is `data-hud="vertical-speed"`. */
export function hudAttributes(key: string, value: Hud[string] | undefined) {
  return {
    'data-hud': key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    'data-value': value,
  };
}

/** The HUD as arguments for a message. `speedSize` is `speed` without its sign. */
export function messageValues(hud: Hud): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(hud).flatMap(([key, value]): [string, string | number][] =>
      typeof value === 'number'
        ? [
            [key, value],
            [`${key}Size`, Math.abs(value)],
          ]
        : [[key, String(value)]],
    ),
  );
}
