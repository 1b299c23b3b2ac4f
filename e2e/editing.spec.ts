import { expect, Lesson, test } from './support/lesson';

const BOARD = [1.5 / 18, 0.5 / 18] as const;

test('play, eat, make the walls wrap, and the same snake passes through one', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await lesson.step(4);
  await lesson.press('ArrowUp', 'p');
  await page.waitForFunction(
    () => document.querySelector('[data-hud="score"]')!.textContent !== '0',
  );

  const advance = lesson.listing('snake/advance');
  await advance.editor.or(advance.root.locator('pre')).focus();
  await lesson.is('paused');
  const tick = await lesson.tick();
  const score = await lesson.hud('score').textContent();
  await advance.replace('body[0].y + step.y', '(body[0].y + step.y + SIZE) % SIZE');
  await lesson.runs('edited');
  expect(await lesson.tick()).toBe(tick);
  await expect(lesson.hud('score')).toHaveText(score!);

  // The head reaches row 0 at tick 13.
  await lesson.step(14 - tick);
  await expect(lesson.announcement).toContainText('Head in column 12, row 17');
  await lesson.press('p');
  await lesson.keepsMoving();
  expect(Number(await lesson.hud('score').textContent())).toBeGreaterThanOrEqual(Number(score));
});

test('edits redraw a paused game, and combine even when one is broken', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const colours = lesson.listing('snake/colours');
  const advance = lesson.listing('snake/advance');
  await lesson.step(2);
  await advance.prepend('state.score += 10;');
  await lesson.runs('edited');
  await advance.prepend('state.score +=* 1;');
  await expect(advance.problem).toContainText('Line 2');

  await colours.replace('#eef3df', '#123456');
  await expect.poll(() => lesson.colourAt(...BOARD)).toBe('#123456');
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('10');
  await expect(advance.problem).toBeVisible();
  await expect(colours.problem).toHaveCount(0);
});

test('add a helper, break the syntax, repair it: the game goes on', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await lesson.button('Autopilot').click();
  await lesson.keepsMoving();
  const tick = await lesson.tick();

  await advance.open();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('\nfunction twice(n) { return 2 * n;');
  await expect(advance.problem).toContainText('Line 24: The code ends too soon.');
  await lesson.keepsMoving();
  await page.keyboard.type(' }');
  await expect(advance.problem).toHaveCount(0);
  await lesson.is('running');
  expect(await lesson.tick()).toBeGreaterThan(tick);
});

test('a throw is shown on its own line, after a loop and a long comment', async ({ page }) => {
  const lesson = await Lesson.open(page, 'snake', 'fr');
  const advance = lesson.listing('snake/advance');
  await advance.prepend(
    'for (const cell of state.body)\n  cell.x;\n/* un\ndeux\ntrois */\nnull.x;',
  );
  await expect(advance.problem).toContainText('Ligne 7 : Le code cherche x');
  await expect(advance.root.locator('.cm-problem-line')).toHaveText('null.x;');
});

test('a fault that comes later falls back to the last good code', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const turn = lesson.listing('snake/turn');
  // The autopilot, which tries each edit out, never asks for a reversal.
  await turn.replace('OPPOSITE[last]) return;', "OPPOSITE[last]) throw 'no';");
  await lesson.runs('edited');
  await lesson.press('n', 'ArrowLeft', 'n');
  await expect(turn.problem).toContainText('Line 7: The code threw an error: no');
  await lesson.runs('shipped');
  await lesson.step();
});

test('new starting values show at once, or offer a restart', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const state = lesson.listing('snake/state');
  await state.replace('score: 0', 'score: 7');
  await expect(lesson.hud('score')).toHaveText('7');

  await lesson.step();
  await state.replace('score: 7', 'score: 9');
  await lesson.button('Restart to see the new start').click();
  await expect(lesson.hud('score')).toHaveText('9');
  await lesson.is('ready');
});

test('a new field works in mid-game, and never spreads NaN', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await lesson.step();
  await advance.prepend('state.moves += 1;\nstate.score = state.moves;');
  await expect(advance.problem).toContainText(/Line \d: state\.\w+ became NaN/);
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('0');

  await lesson.listing('snake/state').replace('eaten: 0,', 'eaten: 0, moves: 40,');
  await expect(advance.problem).toHaveCount(0);
  await lesson.step(2);
  await expect(lesson.hud('score')).toHaveText('42');
});

test('code that only suits a new game offers one', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await lesson.step();
  await lesson.listing('snake/state').replace(/score: 0,\n/, 'score: 5,\n');
  await advance.prepend("if (state.score === 0) throw new Error('old game');");
  await advance.button('Restart with this code').click();
  await expect(advance.problem).toHaveCount(0);
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('5');
});

test('the console is bounded, says what it dropped, and shows text as text', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await advance.prepend("for (let i = 0; i < 100; i++) console.log('<b>', state.body[0]);");
  await lesson.runs('edited');
  await lesson.step(6);
  const panel = advance.root.locator('[data-console]');
  await expect(panel).toContainText('400 lines dropped');
  const lines = (await panel.locator('pre').textContent())!.split('\n');
  expect(lines).toHaveLength(200);
  expect(lines.at(-1)).toBe('<b> { x: 13, y: 9 }');
});

test('Copy, the view of changes, and a Reset that can be undone', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  const lesson = await Lesson.open(page);
  const speed = lesson.listing('snake/speed');
  const shipped = await speed.text();
  await speed.replace('150', '400');
  await speed.button('Copy').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(shipped.replace('150', '400'));

  await speed.button('What changed').click();
  await expect(speed.root.locator('del')).toContainText('= 150;');
  await expect(speed.root.locator('ins')).toContainText('= 400;');

  await speed.button('Reset').click();
  await lesson.runs('shipped');
  expect(await speed.text()).toBe(shipped);
  await speed.button('Undo reset').click();
  await lesson.runs('edited');
  expect(await speed.text()).toBe(copied);
});

test('drafts outlive the page, and are shared by tabs and languages', async ({ page, context }) => {
  const lesson = await Lesson.open(page);
  const other = await Lesson.open(await context.newPage(), 'snake', 'fr');
  await other.listing('snake/speed').replace('150', '400');
  await page.bringToFront();
  await lesson.listing('snake/colours').replace('#eef3df', '#123456');
  await expect.poll(() => other.colourAt(...BOARD)).toBe('#123456');

  await page.goto('/en');
  await Lesson.open(page);
  await lesson.runs('edited');
  await expect(lesson.listing('snake/speed').root).toContainText('Edited');
  await expect(lesson.listing('snake/speed').editor).toContainText('400');
  expect(await lesson.colourAt(...BOARD)).toBe('#123456');
});

for (const [choice, code] of [
  ['Keep mine', 'edited'],
  ['Take the new one', 'shipped'],
] as const) {
  test(`a draft of an older listing waits for "${choice}"`, async ({ page }) => {
    await page.goto('/en');
    await page.evaluate(() => {
      const draft = { format: 1, text: 'export const tickMs = () => 400;', base: 'older' };
      localStorage.setItem('boucle:draft:snake:snake/speed', JSON.stringify(draft));
    });
    const lesson = await Lesson.open(page);
    const speed = lesson.listing('snake/speed');
    await expect(speed.editor).toContainText('() => 400');
    await lesson.runs('shipped');
    await speed.button(choice).click();
    await expect(speed.button(choice)).toHaveCount(0);
    await lesson.runs(code);
    expect((await speed.text()).includes('400')).toBe(code === 'edited');
  });
}

test('AltGr and composed characters are typed, and fire no shortcut', async ({ page, context }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'Win32' }));
  const lesson = await Lesson.open(page);
  const speed = lesson.listing('snake/speed');
  await speed.write('// ');
  const session = await context.newCDPSession(page);
  const azerty = { '{': 'Digit4', '[': 'Digit5', '\\': 'Digit8', ']': 'Minus', '}': 'Equal' };
  for (const [key, code] of Object.entries(azerty)) {
    // Windows reports AltGr as Ctrl+Alt. It types the character unless the page prevents it.
    const init = { key, code, ctrlKey: true, altKey: true, bubbles: true, cancelable: true };
    const allowed = await speed.editor.evaluate(
      (editor, init) => editor.dispatchEvent(new KeyboardEvent('keydown', init)),
      init,
    );
    if (allowed) await page.keyboard.insertText(key);
  }
  await session.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: 'ê' });
  await expect.poll(() => speed.text()).toBe('// {[\\]}ê');
});

test('pasted no-break spaces run, and a curly quote is pointed at', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await advance.prepend('state.score\u00a0+=\u202f1;');
  await lesson.runs('edited');
  await advance.replace("'wall'", '‘wall’');
  await expect(advance.problem).toContainText('‘ is a typographic quote');
  await expect(advance.root.locator('.cm-problem-character')).toHaveText('‘');
});

test('Tab crosses the whole lesson, and Escape then Tab leaves an editor or a game', async ({
  page,
}) => {
  const lesson = await Lesson.open(page);
  const speed = lesson.listing('snake/speed');
  await speed.root.locator('pre').focus();
  await page.keyboard.press('Enter');
  await expect(speed.editor).toBeFocused();
  await expect(speed.root.getByText('leaves the editor')).toBeVisible();
  await page.keyboard.press('Home');
  await page.keyboard.press('Tab');
  const indented = await speed.text();
  expect(indented).toMatch(/^ {2}const/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(speed.editor).not.toBeFocused();

  await lesson.press('Enter', 'Escape', 'Tab');
  await expect(lesson.stage).not.toBeFocused();
  await expect(lesson.stage.getByText('Esc then Tab leaves')).toBeVisible();

  await page.getByRole('link', { name: 'Skip to content' }).focus();
  const last = page.locator('main a').last();
  for (let presses = 0; presses < 300; presses++) {
    await page.keyboard.press('Tab');
    if (await last.evaluate((link) => link === document.activeElement)) break;
  }
  await expect(last).toBeFocused();
  expect(await speed.text()).toBe(indented);
});

test('a variant sets a draft aside, and gives it back', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await advance.prepend('state.score += 1;');
  await page.getByRole('button', { name: 'Play with wrapping walls' }).click();
  await expect(lesson.stage).toBeFocused();
  await lesson.step(6);
  await expect(lesson.announcement).toContainText('Head in column 17, row 9');
  await expect(lesson.hud('score')).toHaveText('0');
  await expect(advance.root).toContainText('running “Wrapping walls” in place of this listing');

  await lesson.button('Wrapping walls: switch off').click();
  await lesson.step();
  await expect(lesson.hud('score')).toHaveText('1');
});

test('a ten-second stall kills only the snake with no cap', async ({ page }) => {
  const lesson = await Lesson.open(page);
  await page.getByRole('button', { name: 'Freeze for ten seconds, with no cap' }).click();
  await lesson.is('over');
  await page.getByRole('button', { name: 'Freeze for ten seconds, with the cap' }).click();
  await lesson.is('paused');
  expect(await lesson.tick()).toBe(0);
});

test('keys typed faster than their pictures come keep their order', async ({ page }) => {
  const lesson = await Lesson.open(page);
  const advance = lesson.listing('snake/advance');
  await advance.prepend('state.score = 1');
  await lesson.runs('edited');
  await page.keyboard.press('ControlOrMeta+Home');
  for (const key of [
    'ArrowDown',
    'End',
    ...'234',
    'ArrowLeft',
    '9',
    'Backspace',
    '5',
    'End',
    ';',
  ]) {
    await page.keyboard.press(key);
  }
  await expect(advance.editor).toContainText('state.score = 12354;');
  await lesson.step();
  await expect(lesson.hud('score')).toHaveAttribute('data-value', '12354');
});
