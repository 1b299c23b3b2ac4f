import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { copyWithLessons } from '../../bench/support/many-lessons';
import { serve } from '../../bench/support/serve';
import { PAGE_SIZE } from '../../lib/catalogue/entry';
import { startInstance } from '../support/instance';
import { expectAccessible, Lesson } from '../support/lesson';

let root: string;
test.afterEach(() => rmSync(root, { recursive: true, maxRetries: 5 }));

function run(command: string): void {
  execSync(command, { cwd: root, stdio: ['ignore', 'inherit', 'inherit'] });
}

function filesOf(slug: string): string[] {
  return ['content', 'games']
    .flatMap((top) =>
      readdirSync(join(root, top, slug), { recursive: true }).map(
        (name) => `${top}/${slug}/${name}`,
      ),
    )
    .filter((path) => /\.\w+$/.test(path));
}

/** Saves as many editors do, by putting a new file in the old one's place. */
function rewrite(path: string, change: (text: string) => string): void {
  const file = join(root, path);
  writeFileSync(`${file}~`, change(readFileSync(file, 'utf8')));
  renameSync(`${file}~`, file);
}

test('new lessons pass the checks untouched, and reach their readers', async ({
  page,
  request,
}) => {
  root = copyWithLessons(PAGE_SIZE);
  for (const slug of ['rain', 'hail', 'snow']) run(`npm run -s new-lesson -- ${slug}`);
  run('npm run -s types');
  run('npx eslint --max-warnings 0 content/rain games/rain');
  run('npx prettier --check content/rain games/rain');
  run('npx vitest run games/rain');

  for (const file of filesOf('hail'))
    rewrite(file, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  for (const file of filesOf('snow')) if (/\/fr\.\w+$/.test(file)) rmSync(join(root, file));
  run(`npx vitest run content/content.test.ts content/exercises.test.ts -t 'rain|hail|snow'`);
  run('npm run -s build');

  const { url: site, kill } = await startInstance({ SITE_URL: 'https://school.example' }, root);
  const text = async (path: string) => (await request.get(site + path)).text();
  try {
    await test.step('it is on the second page of the catalogue', async () => {
      await page.goto(`${site}/en`);
      await page.getByRole('button', { name: 'Show 3 more' }).click();
      await expect(page.getByRole('link', { name: 'Rain', exact: true })).toBeFocused();
      await page.keyboard.press('Enter');
    });

    await test.step('it plays, takes an edit and checks its exercise', async () => {
      const lesson = new Lesson(page);
      await lesson.loaded();
      await lesson.press('Enter');
      await lesson.is('over');
      await lesson.listing('rain/step').replace('2 *', '3 *');
      await lesson.runs('edited');
      const exercise = page.locator('[data-exercise]');
      await exercise.getByRole('button', { name: 'Check' }).click();
      await expect(exercise).toHaveAttribute('data-result', 'fail');
      await expectAccessible(page);
    });

    await test.step('files saved on Windows give the same page', async () => {
      const [unix, windows] = await Promise.all(
        ['rain', 'hail'].map(async (slug) => {
          const [parts] = /<section[^>]* data-game.*<\/article>/s.exec(
            await text(`/fr/lessons/${slug}`),
          )!;
          return parts
            .replaceAll(new RegExp(`\\b${slug}\\b`, 'gi'), 'x')
            .replaceAll(/[\w-]+_stage\b|\/generated\/\w+/g, '');
        }),
      );
      expect(windows).toBe(unix);
    });

    await test.step('with no translation, it falls back to English and says so', async () => {
      await page.goto(`${site}/fr/lessons/snow`);
      await expect(page.getByRole('note')).toContainText('pas encore traduite');
      await expect(page.getByText('Play a round first')).toHaveAttribute('lang', 'en');
      for (const words of ['À vous', 'À éviter', 'Vérifier', 'Modifier']) {
        const part = page.locator('article').getByText(words, { exact: true }).first();
        expect(await part.evaluate((element) => element.matches(':lang(fr)')), words).toBe(true);
      }
      await page.getByRole('button', { name: 'Vérifier' }).click();
      await expect(page.getByText('The score is 1.')).toBeVisible();
      await expectAccessible(page);

      const canonical = 'https://school.example/en/lessons/snow';
      await expect(page.locator('link[rel="canonical"]')).toHaveAttribute('href', canonical);
      await expect(page.locator('link[hreflang="fr"]')).toHaveCount(0);
      expect((await text('/sitemap.xml')).match(/(?<=<loc>).*snow/g)).toEqual([canonical]);
    });
  } finally {
    await kill();
  }
});

test('under npm run dev, the open page follows each change', async ({ page }) => {
  root = copyWithLessons(0);
  const spare = await serve(() => {});
  spare.close();
  const env = { ...process.env, PORT: new URL(spare.url).port, DATA_DIR: join(root, 'data') };
  const server = spawn(process.execPath, ['scripts/dev.mjs'], { cwd: root, env });
  const answers = (path: string) =>
    expect(async () => expect((await fetch(spare.url + path)).status).toBe(200)).toPass();

  try {
    await answers('/en');
    run('npm run -s new-lesson -- rain');
    await answers('/en/lessons/rain');
    await page.goto(`${spare.url}/en`);
    await page.getByRole('link', { name: 'Rain', exact: true }).click();
    await new Lesson(page).loaded();

    const changes = [
      ['content/rain/en.mdx', 'Play a round', 'Have a go'],
      ['content/rain/en.mdx', 'Catch falling', 'Gather falling'],
      ['games/rain/step.ts', '2 * state.score', '7 * state.score'],
      ['games/rain/step.ts', '7 * state.score', '9 * state.score'],
      ['games/rain/pitfalls/exact.ts', '+= 1', '+= 1234'],
      ['content/rain/messages/en.json', 'Falling speed', 'Pace of the rain'],
    ];
    for (const [file, old, text] of changes) {
      await test.step(`${file}: ${text}`, async () => {
        rewrite(file, (before) => before.replace(old, text));
        await expect(page.locator('main')).toContainText(text);
      });
    }
    expect(await new Lesson(page).listing('rain/step').text()).toContain('9 * state.score');

    rewrite('content/rain/en.mdx', (before) => before.replace('#rain/land', '#rain/lost'));
    await expect(page.getByText(/content\/rain\/en\.mdx:\d+: the link/).first()).toBeVisible();
    rewrite('content/rain/en.mdx', (before) => before.replace('#rain/lost', '#rain/land'));
    await expect(page.getByText('Have a go')).toBeVisible();
  } finally {
    server.kill();
    await once(server, 'exit');
  }
});
