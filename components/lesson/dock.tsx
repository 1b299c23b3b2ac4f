'use client';

import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useWorkbench } from '../editor/workbench-context';
import { Button } from '../ui/button';
import { listen, stopAll } from '@/lib/listen';
import { useStore } from '../ui/use-store';
import styles from './dock.module.css';

const CARET_ROOM = 12;

function uncoverCaret(dockHeight: number): void {
  const line = getSelection()?.focusNode?.parentElement?.closest('.cm-content:focus .cm-line');
  const hidden = line ? dockHeight + CARET_ROOM - line.getBoundingClientRect().top : 0;
  // A caret above the window is not under the dock: the reader has scrolled on.
  if (hidden > 0 && hidden <= dockHeight + CARET_ROOM) scrollBy(0, -hidden);
}

/** The keyboard's focus goes home with the stage, which may be mostly out of the window. */
function followHome(focused: HTMLElement, dock: Element): void {
  const isShown = focused.offsetParent !== null;
  const target = isShown ? focused : dock.querySelector<HTMLElement>('[data-game]');
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: 'nearest' });
}

/** On a narrow screen, keeps the stage at the top while the reader edits further down. */
export function Dock({ closeLabel, children }: { closeLabel: string; children: ReactNode }) {
  const workbench = useWorkbench();
  const docked = useStore(workbench.docked, (value) => value);
  const slotRef = useRef<HTMLDivElement>(null);
  const dockRef = useRef<HTMLDivElement>(null);

  useEffect(
    () =>
      listen(document, {
        focusin({ target }) {
          const isTyping = (target as Element).matches('.cm-content');
          slotRef.current!.toggleAttribute('data-typing', isTyping);
          // Code that has a figure of its own needs the room for that.
          if ((target as Element).closest('[data-exercise], [data-own-figure]'))
            workbench.docked.set(false);
          else if (isTyping) workbench.docked.set(true);
        },
        focusout: () => slotRef.current!.removeAttribute('data-typing'),
      }),
    [workbench],
  );

  useEffect(() => {
    const slot = slotRef.current!;
    const dock = dockRef.current!;
    const root = document.documentElement.style;
    const isFloating = () => getComputedStyle(dock).position === 'fixed';

    // The slot keeps the stage's full height, so that the text does not jump when the stage leaves.
    const size = new ResizeObserver(() => {
      const [floating, height] = [isFloating(), dock.offsetHeight];
      root.setProperty('--dock-height', floating ? `${height}px` : null);
      if (floating) uncoverCaret(height);
      else slot.style.setProperty('--full-height', `${height}px`);
    });
    size.observe(dock);
    if (!docked) return () => size.disconnect();

    const home = new IntersectionObserver(([{ isIntersecting }]) => {
      if (!isIntersecting || !isFloating()) return;
      const focused = dock.querySelector<HTMLElement>(':focus-visible');
      flushSync(() => workbench.docked.set(false));
      if (focused) followHome(focused, dock);
    });
    home.observe(slot);

    // On iOS the keyboard slides the visible area over the page, away from what is fixed.
    const viewport = visualViewport!;
    return stopAll(
      () => size.disconnect(),
      () => home.disconnect(),
      listen(viewport, { scroll: () => dock.style.setProperty('top', `${viewport.offsetTop}px`) }),
    );
  }, [docked, workbench]);

  return (
    <div ref={slotRef} className={styles.slot} data-docked={docked || undefined}>
      <div ref={dockRef} className={styles.dock}>
        {children}
        <Button
          icon="close"
          label={closeLabel}
          className={styles.undock}
          onClick={() => workbench.docked.set(false)}
        />
      </div>
    </div>
  );
}
