/**
 * JavaScript sources, each of which declares `runKernel()` and returns a checksum from it. A call
 * takes 10 to 30 ms in a page, so that a far slower sandbox stays within its time limit.
 */
export const LOOP_KERNELS: Record<string, string> = {
  'integer arithmetic': `
function runKernel() {
  let hash = 1;
  for (let i = 0; i < 3000000; i++) {
    hash = (hash + i) | 0;
    hash ^= hash << 13;
    hash ^= hash >>> 17;
  }
  return hash;
}`,

  'typed-array stencil': `
const GRID_WIDTH = 256;
const GRID_HEIGHT = 256;
const PASS_COUNT = 60;
const WEIGHT = 0.2;

function diffuseGrid(source, target) {
  for (let y = 1; y < GRID_HEIGHT - 1; y++) {
    for (let x = 1; x < GRID_WIDTH - 1; x++) {
      const i = y * GRID_WIDTH + x;
      const vertical = source[i - GRID_WIDTH] + source[i + GRID_WIDTH];
      target[i] = WEIGHT * (source[i - 1] + source[i] + source[i + 1] + vertical);
    }
  }
}

function runKernel() {
  const even = new Float32Array(GRID_WIDTH * GRID_HEIGHT);
  const odd = new Float32Array(GRID_WIDTH * GRID_HEIGHT);
  for (let i = 0; i < even.length; i++) even[i] = i % 17;
  for (let pass = 0; pass < PASS_COUNT; pass += 2) {
    diffuseGrid(even, odd);
    diffuseGrid(odd, even);
  }
  let sum = 0;
  for (let i = 0; i < even.length; i++) sum += even[i];
  return sum;
}`,

  'function and method calls': `
function clampValue(value, limit) {
  return value > limit ? limit : value < -limit ? -limit : value;
}

class Oscillator {
  constructor(position) {
    this.position = position;
    this.velocity = 0.5;
  }
  advanceTime(dt) {
    this.velocity = clampValue(this.velocity - this.position * dt, 40);
    this.position += this.velocity * dt;
  }
}

function runKernel() {
  const oscillators = [];
  for (let i = 0; i < 100; i++) oscillators.push(new Oscillator(i + 0.5));
  for (let step = 0; step < 40000; step++) {
    for (let i = 0; i < oscillators.length; i++) oscillators[i].advanceTime(0.01);
  }
  return oscillators.reduce((sum, { position }) => sum + position, 0);
}`,
};
