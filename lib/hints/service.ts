import ts from 'typescript';
import type { Advice, Answers, Completion, Question } from './protocol';

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.ReactJSX,
  lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
  paths: { '@/*': ['/*'] },
  types: [],
  strict: true,
};

/** A reader may write plain JavaScript, so a missing annotation is no fault. */
const IMPLICIT_ANY = [7005, 7006, 7008, 7019, 7022, 7023, 7031, 7034, 7053];

/** The few of the browser's globals that a game's code has a use for. */
const FOR_GAMES = /^(console|structuredClone|Path2D|OffscreenCanvas|Canvas(Rendering|Gradient))/;

/** TypeScript sorts what is in every program from this rank on. */
const GENERAL_RANK = '15';

function isBrowserGlobal({ symbol }: ts.CompletionEntry): boolean {
  return symbol?.declarations?.[0]?.getSourceFile().fileName === '/lib.dom.d.ts';
}

function toDescription(info: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>) {
  return {
    signature: ts.displayPartsToString(info.displayParts),
    documentation: ts.displayPartsToString(info.documentation).split('\n\n')[0],
  };
}

/** TypeScript's language service, over files that are only strings. It runs none of them. */
export class TypeService implements Answers {
  private question: Question = { files: {}, file: '' };
  private readonly service: ts.LanguageService;

  /** `library` holds what the project's files refer to. `messages` translates TypeScript's own. */
  constructor(
    readonly library: Record<string, string>,
    messages?: Record<string, string>,
  ) {
    const readFile = (path: string): string | undefined =>
      this.question.files[path.slice(1)] ?? library[path.slice(1)];

    this.service = ts.createLanguageService({
      readFile,
      fileExists: (path) => readFile(path) !== undefined,
      getScriptFileNames: () => [`/${this.question.file}`],
      // A text is its own version.
      getScriptVersion: (path) => readFile(path) ?? '',
      getScriptSnapshot(path) {
        const text = readFile(path);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      getCompilationSettings: () => OPTIONS,
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/lib.d.ts',
      getLocalizedDiagnosticMessages: () => messages,
      useCaseSensitiveFileNames: () => true,
    });
  }

  check(question: Question): Advice[] {
    const path = this.open(question);
    // The sandbox explains broken syntax, and the types of half a statement would only mislead.
    if (this.service.getSyntacticDiagnostics(path).length > 0) return [];
    return this.service
      .getSemanticDiagnostics(path)
      .filter(({ code }) => !IMPLICIT_ANY.includes(code))
      .map(({ start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        message: ts.flattenDiagnosticMessageText(messageText, '\n'),
      }));
  }

  complete(question: Question, at: number): Completion[] {
    const found = this.service.getCompletionsAtPosition(this.open(question), at, {
      includeSymbol: true,
    });
    const hasPage = found?.isMemberCompletion || usesReact(question);
    return (found?.entries ?? [])
      .filter((entry) => hasPage || !isBrowserGlobal(entry) || FOR_GAMES.test(entry.name))
      .map(({ name, kind, sortText }) => ({ name, kind, general: sortText >= GENERAL_RANK }));
  }

  describeCompletion(question: Question, at: number, name: string) {
    const path = this.open(question);
    const details = this.service.getCompletionEntryDetails(
      path,
      at,
      name,
      {},
      undefined,
      {},
      undefined,
    );
    const adds = details && details.kind !== 'keyword' && details.kind !== 'string';
    return adds ? toDescription(details) : null;
  }

  describe(question: Question, at: number) {
    const info = this.service.getQuickInfoAtPosition(this.open(question), at);
    // What TypeScript cannot make out, it calls `any` and nothing more.
    if (!info || info.displayParts?.[0]?.text === 'any') return null;
    const { start, length } = info.textSpan;
    return { ...toDescription(info), from: start, to: start + length };
  }

  private open(question: Question): string {
    this.question = question;
    return `/${question.file}`;
  }
}

export function usesReact({ files, file }: Question): boolean {
  return file.endsWith('.tsx') || /from ['"]react['"]/.test(files[file]);
}
