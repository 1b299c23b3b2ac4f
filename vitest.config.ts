import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const FOLDERS = ['app', 'components', 'content', 'games', 'lib', 'scripts'];

/** Signs that a test changes its process: a mock, a DOM, a database or the working folder. */
const INTRUSIVE = /\bvi\b|@vitest-environment|testing\/databases|enterProject/;

const intrusive = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.test\.tsx?$/.test(file) && INTRUSIVE.test(readFileSync(file, 'utf8'))),
);

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    setupFiles: 'vitest.setup.ts',
    maxWorkers: '100%',
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: intrusive } },
      {
        extends: true,
        // The others share their processes, and so load each module once.
        test: {
          name: 'shared',
          include: [`{${FOLDERS}}/**/*.test.{ts,tsx}`],
          exclude: intrusive,
          isolate: false,
        },
      },
    ],
  },
});
