import type { Player } from '@/lib/engine/player';
import { listen, stopAll, type Stop } from '@/lib/listen';

/** The least share of the canvas that counts as being in sight. */
const IN_SIGHT = 0.25;

/** Says whether `element` can be seen and the window has the reader, each time that may change. */
export function watchPresence(
  element: Element,
  onChange: (present: boolean) => void,
  share = IN_SIGHT,
): Stop {
  let inSight = true;
  let focused = true;
  const report = () => onChange(inSight && focused && !document.hidden);
  const setFocused = (value: boolean) => () => {
    focused = value;
    report();
  };

  const observer = new IntersectionObserver(
    (entries) => {
      const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
      inSight = isIntersecting && intersectionRatio >= share;
      report();
    },
    { threshold: share },
  );
  observer.observe(element);

  return stopAll(
    () => observer.disconnect(),
    listen(document, { visibilitychange: report }),
    listen(window, { blur: setFocused(false), focus: setFocused(true) }),
  );
}

/**
 * Pauses a game that nobody is watching. A person's game also pauses when focus leaves it, and waits
 * to be resumed. One that plays itself needs no focus, and goes on when the reader is back.
 */
export function followAttention(stage: HTMLElement, canvas: Element, player: Player): Stop {
  function playsItself(): boolean {
    const { controls, usesPointer, usesKeys } = player.definition;
    return player.display.autopilot || !(controls.buttons.length > 0 || usesPointer || usesKeys);
  }
  let interrupted = false;

  return stopAll(
    watchPresence(canvas, (present) => {
      if (present) {
        if (interrupted && playsItself()) void player.play();
        interrupted = false;
      } else {
        interrupted ||= playsItself() && player.display.status === 'running';
        void player.pause();
      }
    }),
    listen(stage, {
      focusout({ relatedTarget }) {
        if (!playsItself() && !stage.contains(relatedTarget as Node | null)) void player.pause();
      },
    }),
  );
}
