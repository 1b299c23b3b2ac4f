import { strToU8, zipSync } from 'fflate';
import { documentOf } from './document';
import { describeOrder, type Kit, type Order } from './kit';

const formatLiteral = (value: unknown): string => JSON.stringify(value, null, 2);

function formatChosen(chosen: { entry: string }, edited: string[]): string {
  if (edited.length === 0) {
    return `import game from '@/${chosen.entry.replace('/index.ts', '')}';

const chosen = ${formatLiteral(chosen)};

export default { ...chosen, game };
`;
  }
  return `import { loadEditedGame } from '@/lib/takeaway/edited-game';

const chosen = ${formatLiteral(chosen)};
const edited = ${formatLiteral(edited)};

// The lesson's runtime executes the game's files, so that timers pause with the game and top-level
// variables start afresh on a restart. To do without it, import the game and export that instead.
const sources = import.meta.glob<string>(['./games/**/*.ts', './lib/engine/*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const files = Object.entries(sources).map(([path, text]) => [path.slice('./'.length), text]);
const { game, connectCode } = loadEditedGame(Object.fromEntries(files), edited, chosen.entry);

export default { ...chosen, game, connectCode };
`;
}

/** A zip of one folder, in which the reader's edits stand in the files that they were made to. */
export function viteProject(kit: Kit, order: Order): Uint8Array<ArrayBuffer> {
  const { edited: editedFiles, chosen, page } = describeOrder(kit, order);
  const edited = Object.keys(editedFiles).sort();
  const files = {
    ...editedFiles,
    'chosen.ts': formatChosen(chosen, edited),
    'page.ts': `import type { Page } from '@/components/takeaway/app';

const page: Page = ${formatLiteral(page)};

export default page;
`,
  };
  const { title, readme } = kit.words[order.locale];
  const list = edited.map((file) => `\`src/${file}\``).join(', ') || '–';
  const sources = Object.entries({ ...kit.sources, ...files });
  const all = {
    ...kit.root,
    ...(edited.length > 0 && kit.editedProject),
    'README.md': readme.replace('{edited}', list).replace('{source}', () => order.source),
    'index.html': documentOf(
      order.locale,
      title,
      '<link rel="icon" href="data:," />',
      '<script type="module" src="/src/main.tsx"></script>',
    ),
    ...Object.fromEntries(sources.map(([file, text]) => [`src/${file}`, text])),
  };
  const entries = Object.entries(all).map(([file, text]) => [`${kit.name}/${file}`, strToU8(text)]);
  return zipSync(Object.fromEntries(entries));
}
