import { cos, sin } from './angle';
import { groundAt } from './ground';
import { ease } from './maths';
import { disc, halo, noise, type Pen } from './shapes';
import type { Pose, State } from './state';

/** Dust sprays from where the jet meets the ground. */
export function drawDust(
  pen: Pen,
  { terrain, plume }: State,
  pose: Pose,
  finale: number,
): void {
  const { colours, line, time } = pen;
  const downward = cos(pose.angle);
  if (downward < 0.3) return;

  const jet = (groundAt(terrain, pose.x) - pose.y) / downward;
  const strength = plume.dust * ease(28, 8, jet) * (1 - finale);
  if (strength <= 0) return;

  const x = pose.x - jet * sin(pose.angle);
  const heart = { x, y: groundAt(terrain, x) };
  halo(pen, heart, 10, colours.flame, 0.3 * strength * plume.flame);

  for (let i = 0; i < 90; i++) {
    const age = (1.1 * time + finale + noise(i)) % 1;
    const side = i % 2 ? 1 : -1;
    const grainX = x + side * age * (6 + 16 * noise(i + 100));
    const lift = age * (1.3 - age) * 11 * noise(i + 300);
    const grain = {
      x: grainX,
      y: groundAt(terrain, grainX) - lift * (1 - finale),
    };
    const size = line * (0.4 + 0.5 * noise(i + 500));
    disc(pen, grain, size, colours.line, strength * (1 - age));
  }
}
