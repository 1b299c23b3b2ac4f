/** For a button that is about to go: the keyboard and a screen reader carry on from `element`. */
export function moveFocus(element: Element | null | undefined): void {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
