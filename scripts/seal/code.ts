import { dirname } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { readText } from '@/lib/content/files';
import { mainEntry } from '@/lib/editing/listing';
import { fingerprint } from '@/lib/engine/hash';

const RULES = ['controls', 'settings', 'init', 'input', 'step', 'tickMs', 'outcome', 'ranking'];

/** Takes out of the game's object all but its rules: drawing, scenes, the HUD and the autopilot. */
function keepRules(source: string): string {
  const nameOf = ({ name }: ts.ObjectLiteralElementLike) =>
    name && ts.isIdentifier(name) ? name.text : null;

  function visit(node: ts.Node): ts.Node {
    const isGame =
      ts.isObjectLiteralExpression(node) && node.properties.some((p) => nameOf(p) === 'ranking');
    if (!isGame) return ts.visitEachChild(node, visit, undefined);
    const rules = node.properties.filter((property) => RULES.includes(nameOf(property) ?? ''));
    return ts.factory.updateObjectLiteralExpression(node, rules);
  }

  const file = ts.createSourceFile('index.ts', source, ts.ScriptTarget.Latest);
  return ts.createPrinter().printFile(visit(file) as ts.SourceFile);
}

/** A fingerprint of the code that the rules can reach, without its comments, types or layout. */
export async function fingerprintRules(name: string, source = readText(mainEntry(name))) {
  const { outputFiles } = await build({
    stdin: { contents: keepRules(source), loader: 'ts', resolveDir: dirname(mainEntry(name)) },
    // Unlike the project's own settings, these drop the imports that are no longer used.
    tsconfigRaw: {},
    alias: { '@': '.' },
    packages: 'external',
    format: 'esm',
    bundle: true,
    minifyWhitespace: true,
    write: false,
  });
  return fingerprint(outputFiles[0].text);
}
