import type { Screen } from '@/lib/engine/paint';
import { listen, stopAll, type Stop } from '@/lib/listen';
import { currentTheme } from '../ui/theme';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export const prefersStillness = (): boolean => matchMedia(REDUCED_MOTION).matches;

export function measureScreen(canvas: Element): Screen {
  const { width, height } = canvas.getBoundingClientRect();
  return {
    width: Math.max(1, width),
    height: Math.max(1, height),
    pixelRatio: devicePixelRatio,
    theme: currentTheme(),
    reducedMotion: prefersStillness(),
  };
}

/** Reports each change of the canvas's size or pixel density, of the theme, or of motion. */
export function watchScreen(canvas: Element, onChange: (screen: Screen) => void): Stop {
  const report = () => onChange(measureScreen(canvas));
  const size = new ResizeObserver(report);
  const theme = new MutationObserver(report);
  size.observe(canvas);
  theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });

  // A query can only say that the density is no longer what it was, so each change needs a new one.
  let stopDensity = watchDensity();
  function watchDensity(): Stop {
    return listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), {
      change() {
        stopDensity();
        stopDensity = watchDensity();
        report();
      },
    });
  }

  return stopAll(
    () => size.disconnect(),
    () => theme.disconnect(),
    () => stopDensity(),
    listen(matchMedia(REDUCED_MOTION), { change: report }),
  );
}
