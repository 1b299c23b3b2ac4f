import { listen, stopAll, type Stop } from '@/lib/listen';
import type { Workbench } from '@/lib/editing/workbench';
import { GROUND_ENTRY } from './entry';

/** The headings whose text is about the ground scene. All others are about the slices. */
export const GROUND_SECTIONS = [
  ...['walkers', 'blocks', 'debris', 'processors'],
  ...['pitfall-drag', 'pitfall-sweep'],
];

/** The share of the window's height at which the reader is taken to be reading. */
const READING_LINE = 0.45;

function sectionAt(top: number): string {
  const headings = [...document.querySelectorAll<HTMLElement>('article :is(h2, h3)[id]')];
  // In the workshop the text is hidden.
  const shown = headings.filter((heading) => heading.offsetParent);
  return shown.findLast((heading) => heading.getBoundingClientRect().top <= top)?.id ?? '';
}

/** Pins the stage that goes with each section as the reader comes to it, or starts to edit in it. */
export function followSections(workbench: Workbench): Stop {
  let read = '';
  let current = '';

  function enter(section: string): void {
    if (section === current) return;
    current = section;
    void workbench.pin(GROUND_SECTIONS.includes(section) ? GROUND_ENTRY : undefined);
  }

  // On a narrow screen the stage is above the text, which would jump if its height changed.
  const isBeside = () => matchMedia('(width >= 62rem)').matches || workbench.docked.value;

  function scroll(): void {
    if (read === (read = sectionAt(READING_LINE * innerHeight))) return;
    if (isBeside() && !document.querySelector('[data-game][data-full]')) enter(read);
  }

  function followFocus(): void {
    const focused = document.activeElement;
    if (!focused?.closest('article') || !isBeside()) return;
    enter(sectionAt(focused.getBoundingClientRect().top));
  }

  scroll();
  return stopAll(
    listen(document, { scroll, focusin: followFocus }),
    workbench.docked.subscribe(followFocus),
  );
}
