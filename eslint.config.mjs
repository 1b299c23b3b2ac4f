import { readdirSync } from 'node:fs';
import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

/**
 * Keeps the files in `target` from importing the folders in `from`.
 * @param {string} target
 * @param {string[]} from
 */
const zone = (target, from) => ({
  target,
  from,
  message: 'Imports run one way: app → content → components → games → lib/engine.',
});

/** What is in lib/, from the ground up. Each imports only from the layers before its own. */
const LAYERS = [
  ['engine', 'i18n', 'listen.ts', 'site-url', 'static-files.ts', 'storage.ts', 'store.ts'],
  ['runtime'],
  ['community', 'offline', 'sandbox'],
  ['editing'],
  ['exercises', 'pitfalls', 'progress', 'react', 'scores', 'share', 'takeaway', 'time', 'workshop'],
  ['content'],
  ['hints', 'search'],
  ['catalogue', 'server', 'worker'],
];

/** A folder that LAYERS does not name yet stands above them all. */
const layers = readdirSync(`${import.meta.dirname}/lib`).map((name) => {
  const level = LAYERS.findIndex((layer) => layer.includes(name));
  const below = (level < 0 ? LAYERS : LAYERS.slice(0, level)).flat();
  return {
    target: `./lib/${name}`,
    from: './lib',
    except: [name, ...below],
    message: 'In lib/, import only from a lower layer: see LAYERS in eslint.config.mjs.',
  };
});

const serverOnly = {
  target: ['./components', './content'],
  from: './lib/server',
  message: 'Only app/, scripts/ and lib/server itself may import lib/server.',
};

export default defineConfig([
  ...nextVitals,
  ...nextTypeScript,
  globalIgnores(['.next', 'generated', 'public', 'test-results', 'app/*/lessons', 'next-env.d.ts']),
  {
    ignores: ['**/*.test.{ts,tsx}', 'lib/**/testing.ts'],
    rules: {
      'import/no-restricted-paths': [
        'error',
        {
          zones: [
            zone('./content', ['./app', './generated']),
            zone('./components', ['./app', './content', './games', './generated']),
            zone('./games', ['./app', './content', './components', './generated']),
            { ...zone('./games', ['./lib']), except: ['./engine'] },
            zone('./lib', [
              './app',
              './content',
              './components',
              './games',
              './generated',
              './scripts',
            ]),
            ...layers,
            serverOnly,
          ],
        },
      ],
    },
  },
  {
    files: ['games/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'performance', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': ['error', 'react'],
    },
  },
]);
