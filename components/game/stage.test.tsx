// @vitest-environment jsdom

import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NextIntlClientProvider } from 'next-intl';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { interfaceMessages } from '@/content/messages';
import game from '@/content/snake/messages/en.json';
import SnakeStage from '@/content/snake/stage';
import { WorkbenchProvider } from '../editor/workbench-context';

const frames = new Map<number, FrameRequestCallback>();
const observers = new Set();
let nowMs = 0;

class Observer {
  observe = () => observers.add(this);
  disconnect = () => observers.delete(this);
}

beforeEach(() => {
  let lastId = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => (frames.set(++lastId, callback), lastId));
  vi.stubGlobal('cancelAnimationFrame', (id) => frames.delete(id));
  vi.stubGlobal('ResizeObserver', Observer);
  vi.stubGlobal('IntersectionObserver', Observer);
  vi.stubGlobal('matchMedia', () => new EventTarget());
  const context = new Proxy({}, { get: () => () => {} });
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context);
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

async function mount() {
  const project = { game: 'snake', files: {}, regions: {}, listings: {} };
  const { unmount } = await act(async () =>
    render(
      <StrictMode>
        <NextIntlClientProvider locale="en" messages={{ ...interfaceMessages('en'), game }}>
          <WorkbenchProvider project={project} workerUrl="">
            <SnakeStage />
          </WorkbenchProvider>
        </NextIntlClientProvider>
      </StrictMode>,
    ),
  );
  const stage = screen.getByRole('region', { name: 'Snake game' });
  stage.focus();
  return { stage, unmount };
}

async function press(keys: string, loopsAfter: number) {
  await userEvent.keyboard(keys);
  await waitFor(() => expect(frames.size).toBe(loopsAfter));
}

async function runFrames(count: number, everyMs = 50) {
  for (let frame = 0; frame < count; frame++) {
    nowMs += everyMs;
    const waiting = [...frames.values()];
    frames.clear();
    await act(async () => waiting.forEach((callback) => callback(nowMs)));
  }
}

test('mounting again leaves one loop, and unmounting no loop, listener or observer', async () => {
  const spies = [window, document].map((target) => ({
    added: vi.spyOn(target, 'addEventListener'),
    removed: vi.spyOn(target, 'removeEventListener'),
  }));
  (await mount()).unmount();
  const { stage, unmount } = await mount();
  await press('{Enter}', 1);
  await runFrames(7);
  expect(frames.size).toBe(1);
  expect(stage.dataset.tick).toBe('2');

  unmount();
  expect([frames.size, observers.size]).toEqual([0, 0]);
  const ours = ([name]) => /visibility|gamepad|storage/.test(name);
  for (const { added, removed } of spies) {
    expect(added.mock.calls.filter(ours).length).toBeGreaterThan(0);
    expect(removed.mock.calls.filter(ours).length).toBe(added.mock.calls.filter(ours).length);
  }
});

test('time spent paused is not paid back', async () => {
  const { stage } = await mount();
  await press('{Enter}', 1);
  await runFrames(3);
  await press('p', 0);
  nowMs += 10_000;
  await press('p', 1);
  await runFrames(1);
  expect(stage.dataset.tick).toBe('0');
  await runFrames(1);
  expect(stage.dataset.tick).toBe('1');
});

test('Enter on a toolbar button presses that button alone', async () => {
  const { stage } = await mount();
  screen.getByRole('button', { name: 'One step' }).focus();
  await userEvent.keyboard('{Enter}{Enter}');
  await waitFor(() => expect(stage.dataset).toMatchObject({ status: 'paused', tick: '2' }));
});
