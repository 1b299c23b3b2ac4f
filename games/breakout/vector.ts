import type { Point } from '@/lib/engine/game';

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scale(a: Point, factor: number): Point {
  return { x: a.x * factor, y: a.y * factor };
}

export function length(a: Point): number {
  return Math.sqrt(a.x * a.x + a.y * a.y);
}

/** The same direction, with a length of 1. */
export function normalise(a: Point): Point {
  return scale(a, 1 / length(a));
}

export function clamp(n: number, min: number, max: number): number {
  return Math.min(Math.max(n, min), max);
}
