import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const HASH = /-[0-9a-f]{16}$/;

/**
 * The build loads a package that it does not bundle, such as `libsql`, by a name like
 * `libsql-0123456789abcdef`, which is a symbolic link in .next/node_modules. npm packs no links, and
 * an installed package may be read-only, so this gives each package back its own name.
 * @param {string} root
 */
export function plainExternals(root) {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const aliases = packagesIn(join(root, '.next/node_modules'));
  const stray = aliases.map(plain).find((name) => !(name in dependencies));
  if (stray) throw new Error(`The server loads ${stray}. Add it to package.json's dependencies.`);

  const server = join(root, '.next/server');
  for (const name of readdirSync(server, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.js')) continue;
    const code = readFileSync(join(server, name), 'utf8');
    const renamed = aliases.reduce((text, alias) => text.replaceAll(alias, plain(alias)), code);
    if (renamed !== code) writeFileSync(join(server, name), renamed);
  }
}

/** @param {string} alias */
const plain = (alias) => alias.replace(HASH, '');

/** @param {string} folder */
function packagesIn(folder) {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(folder, name)).map((own) => `${name}/${own}`) : name,
  );
}
