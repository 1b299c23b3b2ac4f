// #region gusts
export function gustSize(turbulence: number, speed: number) {
  'use gpu';
  return (turbulence * speed) / Math.sqrt(3);
}

export function gust(first: number, second: number): number {
  'use gpu';
  return Math.sin(first) + Math.cos(second);
}
// #endregion
