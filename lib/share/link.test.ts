import fc from 'fast-check';
import { deflateSync, Inflate } from 'fflate';
import { expect, test, vi } from 'vitest';
import { isFragment, LinkError, unwrap, wrap } from './fragment';
import { MAX_TICKS, readLink, writeLink } from './link';
import { MAX_UNPACKED_BYTES, pack, unpack } from './packing';

const id = fc.constantFrom('toy/move', 'toy/wrap/move', 'engine/reserve');
const text = fc.string({ unit: 'binary' });
const amount = fc.double({ min: -1e6, max: 1e6, noNaN: true }).map((number) => number + 0);
const plain = { noNullPrototype: true };
const tick = fc.nat(5000);
const size = fc.constantFrom(90, 540.5);
const event = fc.oneof(
  fc.record({ button: fc.constantFrom('up', 'down', 'left', 'right'), down: fc.boolean(), tick }),
  fc.record({ setting: fc.constantFrom('wind', 'x0'), value: amount, tick }),
  fc.record({
    key: text,
    code: fc.constantFrom('KeyA', 'Space'),
    down: fc.boolean(),
    repeat: fc.boolean(),
    tick,
  }),
  fc.record({
    pointer: fc.constantFrom('down', 'move', 'up', 'wheel'),
    id: fc.nat(2),
    x: amount,
    y: amount,
    buttons: fc.nat(3),
    changedButton: fc.integer({ min: -1, max: 2 }),
    deltaY: fc.constantFrom(0, -120),
    width: size,
    height: size,
    tick,
  }),
  fc.record({
    screen: fc.record({
      width: size,
      height: size,
      pixelRatio: fc.constantFrom(1, 2),
      theme: fc.constantFrom('light', 'dark'),
      reducedMotion: fc.boolean(),
    }),
    fraction: fc.constantFrom(0, 0.25, 1),
    sinceEndMs: fc.nat(2),
    tick,
  }),
);
const part = fc.record(
  {
    code: fc.dictionary(id, fc.oneof(text, fc.record({ listing: id })), plain),
    start: fc.record({ state: fc.dictionary(id, amount, plain), timeMs: amount }),
    events: fc.array(event).map((events) => events.sort((a, b) => a.tick - b.tick)),
    ticks: tick,
  },
  { requiredKeys: ['code', 'events', 'ticks'] },
);
const anyLink = fc.record({
  entry: fc.constant('games/toy/index.ts'),
  drafts: fc.dictionary(id, fc.record({ text, base: fc.constant('0a1b') }), plain),
  variants: fc.subarray(['wrap', 'golden']),
  origin: fc.record({ seed: fc.integer(), settings: fc.dictionary(id, amount, plain) }),
  firstTick: tick,
  parts: fc.array(part, { minLength: 1, maxLength: 4 }),
  hash: fc.constant('00c0ffee'),
});
const [sample] = fc.sample(anyLink, { seed: 1, numRuns: 1 });

function faultOf(fragment) {
  try {
    readLink(fragment);
    return null;
  } catch (error) {
    if (error instanceof LinkError) return error.fault;
    throw error;
  }
}

test('a link comes back as it was written, whatever a message does to it', () => {
  const mishaps = [
    (fragment) => `#${fragment}`,
    (fragment) => `#${fragment}.`,
    (fragment) => `#${fragment}),%C2%A0%C2%BB`,
    (fragment) => `#${encodeURIComponent(encodeURIComponent(fragment))}`,
    (fragment) => `#${fragment.replace(/[._-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`,
    (fragment) => `#${fragment.replace(/.{20}/g, '$&%0D%0A%20')}`,
    (fragment) => `#${fragment.replace(/.{20}/g, '$&%E2%80%8B')}`,
    (fragment) => `#${fragment.replaceAll('_', '\\_')}`,
  ];
  fc.assert(
    fc.property(anyLink, fc.constantFrom(...mishaps), (link, mishap) => {
      const fragment = writeLink(link);
      expect(isFragment(fragment)).toBe(true);
      expect(isFragment(mishap(fragment))).toBe(false);
      expect(readLink(mishap(fragment))).toEqual(link);
    }),
  );
});

test('a link that is cut anywhere says so, and one with a wrong character is never opened', () => {
  const fragment = writeLink(sample);
  for (let length = 'share='.length; length < fragment.length; length++) {
    const start = fragment.slice(0, length);
    expect([faultOf(start), faultOf(`${start}…`), isFragment(start)]).toEqual([
      'cut',
      'cut',
      false,
    ]);
    const other = fragment[length] === 'a' ? 'b' : 'a';
    expect(faultOf(start + other + fragment.slice(length + 1))).not.toBeNull();
  }
  expect(faultOf(fragment.replace('=1.', '=2.'))).toBe('newer');
  expect(isFragment(`${fragment}"><script>`)).toBe(false);
});

test('anything at all, under a valid checksum, gives a link or a fault', () => {
  const written = unpack(unwrap(writeLink(sample)));
  const key = fc.constantFrom(...Object.keys(written));
  fc.assert(
    fc.property(key, fc.jsonValue(), fc.stringMatching(/^[\w-]+$/), (key, value, data) => {
      expect([null, 'damaged']).toContain(faultOf(wrap(pack({ ...written, [key]: value }))));
      expect(faultOf(wrap(data))).toBe('damaged');
    }),
  );

  const [first] = written.parts;
  for (const changed of [
    { parts: [] },
    { parts: [first, { ...first, ticks: MAX_TICKS }, { ...first, ticks: 1 }] },
    { parts: [{ ...first, events: { gaps: [-1], changes: [0] } }] },
    { parts: [{ ...first, events: { gaps: [], changes: [0] } }] },
    { parts: [{ ...first, code: { constructor: '' } }] },
    { origin: { seed: 1, settings: { wind: 1e300 } } },
  ]) {
    expect(faultOf(wrap(pack({ ...written, ...changed })))).toBe('damaged');
  }
});

test('a link that swells is dropped at the cap, long before its end', () => {
  const packed = deflateSync(new Uint8Array(15 * MAX_UNPACKED_BYTES));
  const push = vi.spyOn(Inflate.prototype, 'push');
  expect(faultOf(wrap(Buffer.from(packed).toString('base64url')))).toBe('too-big');
  const read = push.mock.calls.reduce((sum, [bytes]) => sum + bytes.length, 0);
  expect(read / packed.length).toBeLessThan(0.1);
  expect(faultOf('share=1.'.padEnd(5_000_000, 'a'))).toBe('too-big');
});
