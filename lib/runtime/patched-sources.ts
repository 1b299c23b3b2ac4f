import { CodeError, type SourceLocation } from './problem';
import type { Overlays } from '../engine/event-log';
import { MAX_OVERLAY_LENGTH, regionText, type Sources } from './sources';

interface Span {
  region: string;
  file: string;
  /** The overlay's first line in the edited file, counted from 1. */
  first: number;
  lines: string[];
}

/** A game's files with overlays in place, and the way back from a file's line to a listing's. */
export class PatchedSources {
  /** The text of each file that has an overlay. */
  readonly edited = new Map<string, string>();
  private readonly spans: Span[] = [];

  constructor(
    readonly original: Sources,
    readonly overlays: Overlays,
  ) {
    const shifts = new Map<string, number>();
    const inFileOrder = Object.keys(overlays).sort(
      (a, b) => original.regions[a].from - original.regions[b].from,
    );
    for (const region of inFileOrder) {
      if (overlays[region].length > MAX_OVERLAY_LENGTH) {
        throw new CodeError({ kind: 'too-long', region, subject: String(MAX_OVERLAY_LENGTH) });
      }
      const { file, from, to } = original.regions[region];
      const shift = shifts.get(file) ?? 0;
      const lines = overlays[region].split('\n');
      const all = (this.edited.get(file) ?? original.files[file]).split('\n');
      const edited = [...all.slice(0, from + shift), ...lines, ...all.slice(to + shift)];
      this.edited.set(file, edited.join('\n'));
      this.spans.push({ region, file, first: from + shift + 1, lines });
      shifts.set(file, shift + lines.length - (to - from));
    }
  }

  get unpatched(): PatchedSources {
    return new PatchedSources(this.original, {});
  }

  listRegions(file: string): string[] {
    return Object.keys(this.overlays).filter((id) => this.original.regions[id].file === file);
  }

  /** The listing's line that a line of an edited file comes from, if the reader can have changed it. */
  locate(file: string, line: number): SourceLocation | undefined {
    const span = this.spans.find(
      (span) => span.file === file && line >= span.first && line < span.first + span.lines.length,
    );
    return span && { region: span.region, line: line - span.first + 1 };
  }

  /** For a fault that leaves no stack: the first changed line that mentions `name`, or else any. */
  guessLocation(name = ''): SourceLocation | undefined {
    return (
      this.findChangedLine((code) => code.split(/[^\w$]+/).includes(name)) ??
      this.findChangedLine(() => true)
    );
  }

  /** The first changed line that has `text` between quotes. */
  findString(text: string): SourceLocation | undefined {
    return this.findChangedLine((code) => code.split(/['"`]/).includes(text, 1));
  }

  private findChangedLine(matches: (code: string) => boolean): SourceLocation | undefined {
    const changed = Object.entries(this.overlays).flatMap(([region, text]) => {
      const shipped = new Set(regionText(this.original, region).split('\n'));
      return text
        .split('\n')
        .map((code, index) => ({ region, line: index + 1, code }))
        .filter(({ code }) => !shipped.has(code) && !/^\s*(\/\/|\/?\*|$)/.test(code));
    });
    const found = changed.find(({ code }) => matches(code));
    return found && { region: found.region, line: found.line };
  }
}
