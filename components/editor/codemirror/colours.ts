import type { Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  MatchDecorator,
  ViewPlugin,
  WidgetType,
  type ViewUpdate,
} from '@codemirror/view';
import { adjust } from './adjust';

/** A hex colour, alone or in a list of them, or a whole text that may be a colour. */
const CANDIDATE =
  /(['"`]|(?<= ))(#[\da-f]{3,8}\b|(?<! )(?:[a-z]+|(?:rgb|hsl)a?\([^()]+\))(?=\1))/gi;

/** CSS takes these for colours, and a game hardly does. */
const ORDINARY_WORDS = /^(background|canvas|field|highlight|mark|menu|window)$/i;

let probe: CanvasRenderingContext2D | undefined;

/** A colour as `#rrggbb` or `#rrggbbaa`, as a canvas understands it. */
function toHex(text: string): string | null {
  probe ??= document.createElement('canvas').getContext('2d')!;
  probe.fillStyle = probe.createLinearGradient(0, 0, 0, 0);
  probe.fillStyle = text;
  const read: unknown = probe.fillStyle;
  if (typeof read !== 'string' || ORDINARY_WORDS.test(text)) return null;
  if (read.startsWith('#')) return read;
  const [red, green, blue, alpha] = read.match(/[\d.]+/g)!.map(Number);
  const bytes = [red, green, blue, Math.round(alpha * 255)];
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** The colour that a swatch stands before. */
function colourOf(swatch: Element, view: EditorView) {
  const at = view.posAtDOM(swatch);
  const { text, from: lineStart } = view.state.doc.lineAt(at);
  const match = [...text.matchAll(CANDIDATE)].find(({ index }) => lineStart + index === at);
  const [, quote, colour] = match ?? ['', '', ''];
  const from = at + quote.length;
  return { from, to: from + colour.length, hex: toHex(colour) ?? '' };
}

/** The input stays outside the code, where a redraw could replace it and so close its picker. */
function pick(swatch: HTMLElement, view: EditorView): void {
  const { from, to, hex } = colourOf(swatch, view);
  const adjustment = adjust(view, from, to);
  const input = Object.assign(document.createElement('input'), {
    type: 'color',
    className: 'cm-picker',
    title: swatch.title,
    tabIndex: -1,
    value: hex.slice(0, 7),
    oninput: () => adjustment.set(input.value + hex.slice(7)),
    onchange() {
      adjustment.end();
      view.focus();
    },
  });
  view.dom.querySelector('.cm-picker')?.remove();
  view.dom.append(input);
  const [target, origin] = [swatch, input].map((element) => element.getBoundingClientRect());
  input.style.translate = `${target.left - origin.left}px ${target.top - origin.top}px`;
  input.click();
}

class Swatch extends WidgetType {
  constructor(
    private readonly hex: string,
    private readonly label: string,
  ) {
    super();
  }

  eq({ hex }: Swatch): boolean {
    return hex === this.hex;
  }

  toDOM(view: EditorView): HTMLElement {
    const swatch = document.createElement('span');
    swatch.className = 'cm-swatch';
    swatch.title = this.label;
    swatch.style.background = this.hex;
    swatch.onclick = () => pick(swatch, view);
    return swatch;
  }
}

function openPicker(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const swatch = [...view.contentDOM.querySelectorAll<HTMLElement>('.cm-swatch')].find((swatch) => {
    const { from, to } = colourOf(swatch, view);
    return from <= head && head <= to;
  });
  if (swatch) pick(swatch, view);
  return swatch !== undefined;
}

/** Puts a swatch before each colour, which opens the browser's own picker. */
export function colours(label: string): Extension {
  const matcher = new MatchDecorator({
    regexp: new RegExp(CANDIDATE),
    decorate(add, from, _to, [, , colour]) {
      const hex = toHex(colour);
      if (hex) add(from, from, Decoration.widget({ widget: new Swatch(hex, label), side: 1 }));
    },
  });
  return [
    ViewPlugin.define(
      (view) => ({
        swatches: matcher.createDeco(view),
        update(update: ViewUpdate) {
          this.swatches = matcher.updateDeco(update, this.swatches);
        },
      }),
      { decorations: ({ swatches }) => swatches },
    ),
    keymap.of(['Alt-ArrowUp', 'Alt-ArrowDown'].map((key) => ({ key, run: openPicker }))),
  ];
}
