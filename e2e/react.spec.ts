import type { Page } from '@playwright/test';
import { expect, expectAccessible, Lesson, test } from './support/lesson';

function copies(page: Page, name: string) {
  const root = page.locator('[data-react]');
  const copy = root.locator(`[data-copy="${name}"]`);
  const count = (what: string) => copy.locator(`[data-count="${what}"]`);
  return {
    root,
    inside: copy.frameLocator('iframe'),
    see: () => root.scrollIntoViewIfNeeded(),
    press: (name: string) => root.getByRole('button', { name, exact: true }).click(),
    mounted: (value: boolean) => expect(copy).toHaveAttribute('data-mounted', String(value)),
    has: (what: string, value: number) =>
      expect(count(what)).toHaveAttribute('data-value', `${value}`),
    read: async (what: string) => Number(await count(what).getAttribute('data-value')),
  };
}

test('one copy renders far less, and without its clean-up it leaks a loop', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const [state, ref] = [copies(page, 'with-state'), copies(page, 'with-ref')];
  await ref.see();
  await expect(ref.inside.locator('canvas')).toBeVisible();
  await expect.poll(() => state.read('renders')).toBeGreaterThan(20);
  expect(await ref.read('renders')).toBeLessThan(6);
  await ref.press('Unmount');
  await ref.mounted(false);
  await ref.has('loops', 0);

  const listing = lesson.listing('snake/with-ref');
  await listing.replace('    return stop;\n', '');
  for (const loops of [1, 2]) {
    await ref.mounted(true);
    await ref.press('Unmount');
    await ref.mounted(false);
    await ref.has('loops', loops);
    if (loops === 1) await ref.press('Mount');
  }
  await state.has('loops', 0);
  await expect(ref.root.getByRole('status')).toContainText('2 loops');
  await expectAccessible(page, '[data-react]');

  await listing.replace('score={score}', 'score={scor}');
  await expect(listing.problem).toHaveAttribute('data-line', '15');
  await listing.write('export function SnakeWithRef() {\nuseState(0)[1](Math.random());\n}');
  await expect(listing.problem).toHaveAttribute('data-problem', 'render-loop');
  await listing.write('export const SnakeWithRef = () => <b>{6 * 7}</b>;');
  await expect(ref.inside.locator('b')).toHaveText('42');
  await page.reload();
  await ref.see();
  await expect(ref.inside.locator('b')).toHaveText('42');
  await lesson.runs('shipped');
});

test('a sound outlives its component, and the frame holds what runs away', async ({
  page,
  baseURL,
}) => {
  const lesson = await Lesson.open(page, 'lunar-lander');
  const sound = copies(page, 'sound');
  const listing = lesson.listing('lander/sound');
  const hook = (code: string) => listing.write(`export function useSound() {\n${code}\n}`);

  await listing.replace('soundRef.current?.close();', '');
  await sound.press('Sound');
  await sound.has('sounds', 1);
  await sound.press('Unmount');
  await expect(sound.root.getByRole('status')).toContainText('1 sound source');
  await sound.press('Start afresh');
  await sound.has('sounds', 0);

  // This test's own server, under a name that makes it another origin.
  const elsewhere = `http://localhost:${new URL(baseURL!).port}/icon.svg?from-frame`;
  const sent: string[] = [];
  page.on('response', (response) => response.url() === elsewhere && sent.push(elsewhere));
  await hook(`for (const read of [() => localStorage, () => parent.document]) {
    try { read(); } catch ({ name }) { console.log(name); }
  }
  fetch('${elsewhere}', { mode: 'no-cors' }).catch(() => console.log('refused'));`);
  await sound.see();
  await expect(listing.root.locator('[data-console]')).toContainText(
    /SecurityError\s+SecurityError\s+refused/,
  );
  await hook(`location.href = '${elsewhere}';`);
  await sound.see();
  await expect(listing.problem).toHaveAttribute('data-problem', 'navigated');
  expect(sent).toEqual([]);

  await hook('useEffect(() => {\nwhile (true) {}\n});');
  await expect(listing.problem).toHaveAttribute('data-problem', 'loop');
  await expect(listing.problem).toHaveAttribute('data-line', '3');
  await page.reload();
  await sound.see();
  await expect(listing.button('Run them anyway')).toBeVisible();
  await sound.mounted(true);
  expect(await listing.text()).toContain('while (true)');
});
