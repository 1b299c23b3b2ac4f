import { expect, test } from 'vitest';
import { withFallback } from './fallback';

test('a translation replaces whole messages, and keeps the original of the rest', () => {
  // The build turns a message with arguments into a list of its parts.
  const original = { label: 'Game', hud: { score: 'Score', fuel: ['Fuel: ', ['n'], ' s'] } };
  expect(withFallback(original, { hud: { fuel: ['Réserve'] } })).toEqual({
    label: 'Game',
    hud: { score: 'Score', fuel: ['Réserve'] },
  });
});
