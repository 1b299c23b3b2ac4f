// @vitest-environment jsdom
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NextIntlClientProvider } from 'next-intl';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import en from '@/content/messages/time/en.json';
import fr from '@/content/messages/time/fr.json';
import { describeValue, type Expansions } from '@/lib/time/describe-value';
import { ValueTree } from './value-tree';

const onExpand = vi.fn();

function Harness(props: { state: unknown; initialExpansions?: Expansions; locale?: 'en' | 'fr' }) {
  const { state, initialExpansions = {}, locale = 'en' } = props;
  const [expansions, setExpansions] = useState(initialExpansions);
  const [fields, setFields] = useState<string[]>([]);
  return (
    <NextIntlClientProvider locale={locale} messages={{ en, fr }[locale]}>
      <ValueTree
        node={describeValue(state, 'state', expansions)}
        expansions={expansions}
        onExpand={(path, childCount) => {
          onExpand(path, childCount);
          setExpansions((previous) => ({ ...previous, [path]: childCount }));
        }}
        fields={fields}
        toggle={(path) => setFields([path])}
      />
    </NextIntlClientProvider>
  );
}

afterEach(() => {
  cleanup();
  onExpand.mockClear();
  vi.restoreAllMocks();
});

test('renders one row per child', () => {
  const state = {
    ship: new (class Ship {})(),
    body: [1, 2],
    heights: new Float32Array(3),
    scores: new Map([['a', 1]]),
    index: Object.create(null),
    vx: -0,
    vy: 1 / 3,
    fuel: Infinity,
    get self() {
      return this;
    },
    get target() {
      throw new Error('no target');
    },
  };
  const { container } = render(<Harness state={state} />);
  expect([...container.firstElementChild!.children].map((row) => row.textContent)).toEqual([
    'ship Ship {…}',
    'body [2]',
    'heights Float32Array[3]',
    'scores Map(1)',
    'index (no prototype) {…}',
    'vx -0',
    'vy 0.333',
    'fuel Infinity',
    'self circular reference to state',
    'target throws Error: no target',
  ]);
});

test('opens a node, requests more children, selects a number and closes the node', async () => {
  render(<Harness state={{ body: Array(100).fill(7) }} />);
  await userEvent.click(screen.getByText('body'));
  await userEvent.click(await screen.findByRole('button', { name: '60 more' }));
  await userEvent.click(screen.getByRole('button', { name: '79 7' }));
  expect(screen.getByRole('button', { pressed: true }).dataset.field).toBe('state.body.79');
  await userEvent.click(screen.getByText('body'));
  await waitFor(() => expect(screen.queryByText('20 more')).toBeNull());
  expect(onExpand.mock.calls).toEqual([40, 80, 0].map((count) => ['state.body', count]));
});

test('replaces the "more" button with text at the child limit', () => {
  render(<Harness state={Array(1005).fill(null)} initialExpansions={{ state: 1280 }} />);
  expect(screen.getByText('5 more, not shown').tagName).toBe('P');
});

test('draws a grid with a text alternative, and redraws it when the theme changes', async () => {
  const pixels: number[][] = [];
  const context = {
    globalAlpha: 1,
    clearRect: vi.fn(),
    fillRect: (x: number, y: number) => pixels.push([x, y, context.globalAlpha]),
  };
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context as never);
  const state = [Float32Array.of(2, NaN, 9), Float32Array.of(NaN, 9, NaN)];
  render(<Harness state={state} locale="fr" />);
  screen.getByRole('img', { name: 'Aperçu de state, une grille de 3 colonnes sur 2 lignes' });
  screen.getByText('De 2 à 9');
  expect(pixels).toEqual([
    [0, 0, 0],
    [2, 0, 1],
    [1, 1, 1],
  ]);
  document.documentElement.dataset.theme = 'dark';
  await waitFor(() => expect(context.clearRect).toHaveBeenCalledTimes(2));
});
