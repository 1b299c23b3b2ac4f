/** A place in a listing. The line counts from 1, and the column from 0. */
export interface Caret {
  line: number;
  column: number;
  /** How far the listing was scrolled sideways. */
  scrollLeft: number;
}

export const START: Caret = { line: 1, column: 0, scrollLeft: 0 };

/** Where a click fell in a listing that is not yet an editor. */
export function caretAt(code: Element, x: number, y: number): Caret {
  const lines = [...code.querySelectorAll('code > span')];
  const box = code.querySelector('code')!.getBoundingClientRect();
  const share = Math.max(0, (y - box.top) / box.height);
  const index = Math.min(lines.length - 1, Math.floor(share * lines.length));
  const range = document.createRange();
  range.selectNodeContents(lines[index]);
  const { left, width } = range.getBoundingClientRect();
  const length = lines[index].textContent.length;
  // Every character is as wide as the others.
  const column = width === 0 ? 0 : Math.round(((x - left) / width) * length);
  return {
    line: index + 1,
    column: Math.max(0, Math.min(length, column)),
    scrollLeft: code.scrollLeft,
  };
}
