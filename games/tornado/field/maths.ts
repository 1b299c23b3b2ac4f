// The field is also compiled for the graphics card, which sets
// these rules for a 'use gpu' function:
// - It returns a number. Only `windAt` returns an object.
// - It neither starts a `let` from a whole literal nor passes one
//   as an argument: the card would take it for an integer.
// - It uses `square`: there, `x ** 2` fails when x is negative.
// - It makes no call inside `? :`, and has no `Math.round` or
//   `Math.hypot`.

export function square(value: number): number {
  'use gpu';
  return value * value;
}

export function length(x: number, y: number, z: number): number {
  'use gpu';
  return Math.sqrt(x * x + y * y + z * z);
}

// #region ease
export function ease(progress: number): number {
  'use gpu';
  const t = Math.min(1, Math.max(0, progress));
  return t * t * (3 - 2 * t);
}
// #endregion
