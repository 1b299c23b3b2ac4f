// A learner's first particle system, and the journey that it makes in each browser.

import { expect } from '@playwright/test';

export const PARTICLES_LISTING = 'snake/draw-fruit';
const [MAGENTA, CYAN] = ['#ff00ff', '#00ffff'];
/** Where the click lands, as shares of the canvas. */
const SPOT = [0.25, 0.75] as const;

/** It replaces the fruit's drawing, where one unit is one of the 18 cells. */
const formatParticles = (colour: string) => `class Particle {
  age = 0;
  constructor(x, y) {
    this.x = x + (Math.random() - 0.5) / 4;
    this.y = y + (Math.random() - 0.5) / 4;
  }
  draw(context) {
    context.fillStyle = '${colour}';
    context.fillRect(this.x - 2, this.y - 2, 3, 3);
  }
}
const particles = [];
addEventListener('click', (event) => {
  const [x, y] = [event.offsetX / innerWidth, event.offsetY / innerHeight];
  for (let i = 0; i < 20; i++) particles.push(new Particle(18 * x, 18 * y));
});
setInterval(() => particles.forEach((particle) => particle.age++), 150);
export function drawFruit(context) {
  for (const particle of particles) particle.draw(context);
}`;

/** What the journey needs from a lesson, in Playwright or in Puppeteer. */
export interface ParticleDriver {
  write(code: string): Promise<void>;
  clickButton(name: string): Promise<void>;
  clickCanvas(x: number, y: number): Promise<void>;
  press(key: 'p' | 'b'): Promise<void>;
  getAttribute(name: 'status' | 'code' | 'tick'): Promise<string | null>;
  getColour(x: number, y: number): Promise<string>;
  /** Shares the moment on show, opens the link as a visitor would, and returns how it ended. */
  openOwnLink(): Promise<string | null>;
}

export async function playParticleJourney(driver: ParticleDriver): Promise<void> {
  const options = { timeout: 30_000, intervals: [50] };
  const pollAttribute = (name: 'status' | 'code' | 'tick') =>
    expect.poll(() => driver.getAttribute(name), options);
  const pollColour = () => expect.poll(() => driver.getColour(...SPOT), options);
  const getTick = async () => Number(await driver.getAttribute('tick'));

  await driver.clickButton('Autopilot');
  await pollAttribute('status').toBe('running');
  await driver.write(formatParticles(MAGENTA));
  await pollAttribute('code').toBe('edited');
  await pollColour().not.toBe(MAGENTA);

  const tickBeforeClick = await getTick();
  await driver.clickCanvas(...SPOT);
  await pollColour().toBe(MAGENTA);
  const tickWithParticles = (await getTick()) + 1;
  await expect.poll(getTick, options).toBeGreaterThan(tickWithParticles + 1);

  // No click follows this edit, so only the existing particles can be cyan.
  await driver.write(formatParticles(CYAN));
  await pollColour().toBe(CYAN);

  await driver.press('p');
  await pollAttribute('status').toBe('paused');
  for (let tick = await getTick(); tick > tickWithParticles; tick--) {
    await driver.press('b');
    await pollAttribute('tick').toBe(String(tick - 1));
  }
  await pollColour().toBe(CYAN);

  expect(await driver.openOwnLink()).toBe('exact');
  await pollAttribute('tick').toBe(String(tickWithParticles));
  await pollColour().toBe(CYAN);
  for (let tick = tickWithParticles; tick > tickBeforeClick; tick--) {
    await driver.press('b');
    await pollAttribute('tick').toBe(String(tick - 1));
  }
  await pollColour().not.toBe(CYAN);
}
