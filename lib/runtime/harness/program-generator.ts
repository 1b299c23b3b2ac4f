// Generates programs from fragments that share a variable, a log and the microtask queue.
//
// In a fragment, `#_` ends each top-level name and becomes the fragment's index. `NUM` becomes a
// number, `EXPR` an expression, `DELAY` a delay, `DECL` a keyword, and `AWAITS` a few statements of
// an async function. `EDIT` is a number that the edit may change; it is never read before tick 1.

import fc from 'fast-check';

type Fragment = [declarations: string, step: string];

/** These leave a heap that a snapshot can copy. */
const COPYABLE_FRAGMENTS: Fragment[] = [
  [
    `DECL a#_ = NUM, b#_;
    function bump#_(n = EDIT) { return (b#_ = (b#_ ?? 0) + n); }`,
    'a#_ += bump#_() + EXPR;\nlog(a#_, b#_);',
  ],
  [
    `DECL { x: x#_, list: [y#_ = NUM, ...rest#_] } = { x: NUM, list: [undefined, 1, NUM] };
    const rotate#_ = () => { [x#_, y#_] = [y#_ + EDIT, x#_]; };`,
    'rotate#_();\n;({ y#_ = 0 } = { y#_: y#_ + EXPR });\nlog(x#_, y#_, rest#_.push(x#_));',
  ],
  [
    `class Base#_ {
      static count = 0;
      size = NUM;
      constructor(x) { this.x = x; Base#_.count++; }
      get double() { return 2 * this.x + EDIT; }
      set double(value) { this.x = value >> 1; }
      move() { this.x += EDIT; return this; }
      static create(x) { return new this(x); }
    }
    class Derived#_ extends Base#_ {
      move() { super.move(); this.double = this.double + EXPR; return this; }
    }
    const all#_ = [new Base#_(NUM)];`,
    `all#_.push(Derived#_.create(EXPR));
    log(all#_.map((one) => one.move().double), Base#_.count, all#_.at(-1) instanceof Base#_);`,
  ],
  [
    `function Shape#_(x) { this.x = x; }
    Shape#_.prototype.grow = function () { return (this.x += EDIT); };
    function Square#_(x) { Shape#_.call(this, x); }
    Square#_.prototype = Object.create(Shape#_.prototype);
    Object.defineProperty(Square#_.prototype, 'area', { get() { return this.x * EDIT; } });`,
    `state.shape#_ ??= new Square#_(EXPR);
    log(state.shape#_.grow(), state.shape#_.area, state.shape#_ instanceof Shape#_);`,
  ],
  [
    `const map#_ = new Map([['f', (n) => n + EDIT]]), set#_ = new Set(), key#_ = Symbol('key');
    const table#_ = { [key#_]: 0, up: () => EDIT, down: () => EDIT };`,
    `set#_.add(EXPR);
    map#_.set(state.tick % 3, set#_);
    log(map#_.get('f')(set#_.size), [...map#_.keys()], map#_.get(1) === set#_);
    log(table#_[key#_] += table#_.up(), table#_.down());`,
  ],
  [
    `const bytes#_ = new Uint8Array(8), words#_ = new Uint16Array(bytes#_.buffer, 2, 2);
    for (var i#_ = 0; i#_ < 8; i#_++) bytes#_[i#_] = i#_ * NUM;`,
    'words#_[state.tick % 2] += 100 * EDIT + EXPR;\nlog(bytes#_, i#_++);',
  ],
  [
    `function search#_(limit) {
      let sum = 0;
      outer: for (let y = 0; y < 5; y++) {
        let x = 0;
        inner: do {
          switch ((x + y + limit) % 5) {
            case 0: continue outer;
            case 1: { const total = EDIT; sum += total; continue inner; }
            case 2: if (y > 2) break outer;
            default: sum += x;
          }
        } while (++x < 4);
      }
      return sum;
    }`,
    'log(search#_(EXPR));',
  ],
  [
    `let fired#_ = 0;
    const timer#_ = setInterval(() => {
      log('interval', performance.now(), total += EDIT);
      if (++fired#_ > NUM) clearInterval(timer#_);
    }, DELAY);`,
    `setTimeout(() => log('timeout', fired#_ + EDIT), DELAY);`,
  ],
  [
    `async function task#_(id) { AWAITS return EDIT; }`,
    `task#_(state.tick).then((value) => log('done#_', value));`,
  ],
  [
    '',
    `Promise.resolve(EXPR).then((n) => { log('a#_'); return Promise.resolve(n + EDIT); })
      .finally(async () => log('b#_')).then((n) => { throw n; }).catch((n) => log('c#_', n));`,
  ],
];

const UNCOPYABLE_FRAGMENTS: Fragment[] = [
  [
    `function createCounter#_(n) { return { next: () => (n += EDIT), peek() { return n; } }; }
    const counter#_ = createCounter#_(NUM);`,
    'counter#_.next();\nlog(total += counter#_.peek());',
  ],
  [
    `const wrap#_ = (target) => () => target.read();
    const read#_ = wrap#_({ read() { return EDIT; } });`,
    'log(read#_());',
  ],
  [
    `class Vault#_ {
      #value = NUM;
      static #count = 0;
      #add(n) { Vault#_.#count++; return (this.#value += n); }
      next() { return this.#add(EDIT) + Vault#_.#count; }
    }
    class Bank#_ extends Vault#_ { next() { return super.next() * EDIT; } }
    const bank#_ = new Bank#_();`,
    'log(bank#_.next(), bank#_ instanceof Vault#_);',
  ],
  [
    `class Clock#_ {
      static ticks = 0;
      static handlers = [];
      constructor(n) { Clock#_.handlers.push(() => (Clock#_.ticks += n + EDIT)); }
      scale(n) { return n * EDIT; }
    }
    const clock#_ = new Clock#_(NUM);`,
    'log(clock#_.scale(Clock#_.handlers[0]()), Clock#_.ticks);',
  ],
  [
    `const items#_ = new Set([1, 2, 3, 4]);
    function* cycle#_() { while (true) for (const item of items#_) total += yield item + EDIT; }
    const iterator#_ = cycle#_();`,
    'log(iterator#_.next(EXPR).value);',
  ],
  [
    `const wait#_ = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    void (async (id) => {
      while (true) { await wait#_(DELAY); AWAITS log('loop#_', EDIT); }
    })(0);`,
    '',
  ],
];

const AWAITING_STATEMENTS = [
  'await null;',
  'await Promise.resolve();',
  'await (async () => Promise.resolve(1))();',
  'await { then(resolve) { resolve(); } };',
  'try { await Promise.reject(1); } catch { total++; } finally { await 0; }',
  'await Promise.all([1, Promise.resolve(2)]);',
  'await Promise.race([new Promise(() => {}), 2]);',
  'await Promise.allSettled([Promise.reject(1)]);',
  'await Promise.any([Promise.reject(1), 2]);',
  'await new Promise((resolve) => queueMicrotask(resolve));',
  'for await (const n of [1, Promise.resolve(2)]) total += n;',
  'for await (const n of [1, 2]) if (n) break;',
  'for await (const n of produce()) total += n;',
  'for await (const n of produce()) if (n > 1) break;',
];

const PRELUDE = `let total = 0;
async function* produce() {
  try { yield 1; yield* [Promise.resolve(2)]; yield* (async function* () { yield 3; })(); }
  finally { await 0; log('closed'); }
  return 4;
}`;

const CHOICES: Record<string, string[]> = {
  NUM: ['1', '2', '3', '5', '7'],
  DECL: ['let', 'var'],
  DELAY: ['20', '35', '50', '120'],
  EXPR: [
    'state.tick',
    '(total++ % 7)',
    '(total % 2 ? 3 : 4)',
    '`${total}`.length',
    '[total]?.[0] % 9',
  ],
};

export interface GeneratedProgram {
  original: string;
  edited: string;
  /** Behaves as `edited` while `isEdited()` is true, and as `original` otherwise. */
  reference: string;
}

function assembleProgram(fragments: Fragment[], choices: number[], hasSemicolons: boolean) {
  let choiceIndex = 0;
  const choose = <Item>(items: Item[]) =>
    items[choices[choiceIndex++ % choices.length] % items.length];
  const joinParts = (part: 0 | 1) =>
    fragments.map((fragment, index) => fragment[part].replaceAll('#_', `${index}`)).join('\n');
  const createAwaits = () =>
    [1, 2, 3].map((n) => `${choose(AWAITING_STATEMENTS)} log('await', id, ${n});\n`).join('');
  const expand = (text: string, tick: string) =>
    text
      .replace(/AWAITS/g, createAwaits)
      .replace(/NUM|DECL|DELAY|EXPR/g, (name) => choose(CHOICES[name]).replace('state.tick', tick));

  const template = [
    PRELUDE,
    expand(joinParts(0), 'performance.now()'),
    `export function step(state) {\n${expand(joinParts(1), 'state.tick')}\nlog(total %= 1000);\n}`,
  ]
    .join('\n')
    .replace(/;$/gm, hasSemicolons ? ';' : '')
    .replace(/EDIT/g, () => choose(['1', '2', 'EDIT']));
  return {
    original: template.replaceAll('EDIT', '1'),
    edited: template.replaceAll('EDIT', '6'),
    reference: template.replaceAll('EDIT', '(isEdited() ? 6 : 1)'),
  };
}

const pickFragments = (pool: Fragment[]) =>
  fc.array(fc.constantFrom(...pool), { minLength: 2, maxLength: 5 });

export const programArbitrary: fc.Arbitrary<GeneratedProgram> = fc
  .tuple(
    fc.oneof(
      pickFragments(COPYABLE_FRAGMENTS),
      pickFragments([...COPYABLE_FRAGMENTS, ...UNCOPYABLE_FRAGMENTS, ...UNCOPYABLE_FRAGMENTS]),
    ),
    fc.noShrink(fc.noBias(fc.array(fc.nat(419), { minLength: 61, maxLength: 61 }))),
    fc.boolean(),
  )
  .map((parts) => assembleProgram(...parts));
