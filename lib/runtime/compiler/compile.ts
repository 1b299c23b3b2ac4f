import type { PatchedSources } from '../patched-sources';
import { CodeError, type Problem } from '../problem';
import { generateModule, type GeneratedModule, type GenerateOptions } from './generate';
import { parseModule, stripTypes } from './parse';
import { explainSyntax, findStrayCharacter, type ParseError } from './syntax-errors';

export interface CompiledModule extends GeneratedModule {
  file: string;
  text: string;
  isEdited: boolean;
}

/** A seek goes back through recent versions, and a keystroke changes only one file. */
const MAX_CACHED_EDITS = 16;

export class Compiler {
  private readonly shipped = new Map<string, CompiledModule>();
  private edited: CompiledModule[] = [];

  constructor(private readonly options: Omit<GenerateOptions, 'isInstrumented'>) {}

  compile(file: string, sources: PatchedSources): CompiledModule {
    const editedText = sources.edited.get(file);
    if (editedText === undefined) {
      const text = sources.original.files[file];
      if (this.shipped.get(file)?.text !== text) {
        this.shipped.set(file, this.generate(file, text, stripTypes(text, file), false));
      }
      return this.shipped.get(file)!;
    }
    const compiled =
      this.edited.find((cached) => cached.file === file && cached.text === editedText) ??
      this.compileEdited(file, editedText, sources);
    this.edited = [compiled, ...this.edited.filter((other) => other !== compiled)];
    this.edited.length = Math.min(this.edited.length, MAX_CACHED_EDITS);
    return compiled;
  }

  private generate(file: string, text: string, javaScript: string, isEdited: boolean) {
    const options = { ...this.options, isInstrumented: isEdited };
    return { ...generateModule(file, parseModule(javaScript), options), file, text, isEdited };
  }

  private compileEdited(file: string, text: string, sources: PatchedSources): CompiledModule {
    let javaScript: string;
    try {
      javaScript = stripTypes(text, file);
    } catch {
      throw new CodeError(explainTypeScriptError(file, sources));
    }
    try {
      return this.generate(file, text, javaScript, true);
    } catch (error) {
      throw new CodeError(explainJavaScriptError(error as Error, file, sources));
    }
  }
}

/** In the whole file, a missing brace is noticed far below. In its listing alone, it is not. */
function explainTypeScriptError(file: string, sources: PatchedSources): Problem {
  const regions = sources.listRegions(file);
  for (const region of regions) {
    try {
      stripTypes(sources.overlays[region], file);
    } catch (error) {
      return { region, ...explainSyntax(error as ParseError, sources.overlays[region]) };
    }
  }
  return { kind: 'syntax', region: regions[0] };
}

/** Sucrase lets through much that JavaScript forbids, such as a stray `break`. */
function explainJavaScriptError(error: Error, file: string, sources: PatchedSources): Problem {
  const problem = error instanceof CodeError ? error.problem : undefined;
  const line = problem?.line ?? (error as { loc?: { line: number } }).loc?.line ?? 0;
  const location = sources.locate(file, line) ?? {
    region: sources.listRegions(file)[0],
    line: undefined,
  };
  if (problem) return { ...problem, ...location };
  const duplicate = /'(.+)' has already been declared|Duplicate export '(.+)'/.exec(error.message);
  if (duplicate) return { kind: 'duplicate', subject: duplicate[1] ?? duplicate[2], ...location };
  const stray = findStrayCharacter(sources.overlays[location.region], location.line ?? Infinity);
  return { kind: 'syntax', ...location, ...stray };
}
