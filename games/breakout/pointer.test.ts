import { expect, test } from 'vitest';
import {
  advanceGame,
  createPointerInput,
  seekTo,
  startGame,
  testPlayer,
} from '@/lib/engine/testing';
import game from '.';
import { paddleAt } from './paddle';
import { SIZE } from './world';

const createMove = (x: number) => createPointerInput('move', { x });

function getPaddleXAfter(...changes): number {
  const { moment } = advanceGame(game, startGame(game), {
    changes,
  });
  return moment.state.paddleX;
}

test('the paddle goes under a pointer that moves or presses', () => {
  expect(getPaddleXAfter(createMove(0.25))).toBe(25);
  expect(
    getPaddleXAfter(createPointerInput('down', { x: 0.75 })),
  ).toBe(75);
  expect(
    getPaddleXAfter(createPointerInput('up', { x: 0.75 })),
  ).toBe(getPaddleXAfter());
});

test('the paddle stops at the walls when a drag leaves the canvas', () => {
  expect(paddleAt(getPaddleXAfter(createMove(-1))).left).toBe(0);
  expect(paddleAt(getPaddleXAfter(createMove(2))).right).toBe(SIZE);
});

test('the keys move the paddle while the pointer is at rest', () => {
  const changes = [
    createMove(0.25),
    { button: 'right', down: true },
  ];
  const { moment } = advanceGame(game, startGame(game), {
    changes,
  });
  expect(moment.state.paddleX).toBe(25);
  expect(
    advanceGame(game, moment).moment.state.paddleX,
  ).toBeGreaterThan(25);
});

test('the paddle follows the pointer in a player, and again after a rewind', async () => {
  const player = testPlayer(game);
  const getPaddleX = () => player.pageRunner.moment.state.paddleX;
  for (const x of [0.25, 0.5, 0.75]) {
    await player.play();
    await player.input(createMove(x));
    await player.step();
    expect(getPaddleX()).toBe(x * SIZE);
  }
  await seekTo(player, 1);
  expect(getPaddleX()).toBe(25);
});
