// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import lander from '@/games/lander';
import { playFor, testPlayer } from '@/lib/engine/testing';
import { CodeError } from '@/lib/runtime/problem';
import { Inspector } from './inspector';

const player = testPlayer(lander);
const workbench = { sandbox: vi.fn() };

vi.mock('next-intl', () => ({
  useLocale: () => 'en',
  useTranslations: () => Object.assign((key) => key, { has: () => true }),
}));
vi.mock('../editor/workbench-context', () => ({ useWorkbench: () => workbench }));
vi.mock('../game/stage-context', () => ({
  useStage: () => ({ game: lander, entry: '', display: player.display }),
}));

afterEach(cleanup);

const withNoWorker = {
  createClient: () => ({ run: () => Promise.reject(new CodeError({ kind: 'unavailable' })) }),
  release() {},
};

test.each([
  ['the sandbox', () => Promise.reject(new Error('Offline'))],
  ['its worker', async () => withNoWorker],
])('the inspector says so when %s does not download', async (_, sandbox) => {
  Element.prototype.scrollIntoView = () => {};
  workbench.sandbox.mockImplementation(sandbox);
  await playFor(player, 1);
  render(<Inspector player={player} />);
  expect(await screen.findByText('timeline.offline')).toBeTruthy();
});
