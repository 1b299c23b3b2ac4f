import { expect, test } from 'vitest';
import { listFilesDeep } from '@/lib/content/files';
import { rootFiles } from './root';
import { mainSource, withImports } from './sources';

const STAGES = [
  'components/takeaway/plain-stage.tsx',
  ...listFilesDeep('content').filter((file) => /\/takeaway\/[^/]+\.tsx$/.test(file)),
];

test.each(STAGES)('%s needs nothing that a download lacks', (stage) => {
  const sources = withImports({ 'main.tsx': mainSource(stage) });
  const imported = Object.values(sources).flatMap(
    (text) => text.match(/(?<= from ')\w[\w-]*/g) ?? [],
  );
  const { dependencies } = JSON.parse(rootFiles('toy')['package.json']);
  expect(new Set(imported).add('pure-rand')).toEqual(new Set(Object.keys(dependencies)));
  expect(Object.keys(sources)).toContain('components/game/use-game.ts');
  expect(Object.keys(sources).filter((file) => /^lib\/(editing|sandbox)/.test(file))).toEqual([]);
});
