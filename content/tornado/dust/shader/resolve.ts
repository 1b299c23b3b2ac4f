// Runs only at build time, bundled with TypeGPU's plugin, which can then read each 'use gpu' function.

import tgpu, { d } from 'typegpu';
import { TERMS } from '@/games/tornado/field/tornado';
import { windAt } from '@/games/tornado/field/wind';
import { fly } from '@/games/tornado/ground/debris';
import { GOLDEN } from '@/games/tornado/ground/dust/batch';
import { TINTS } from '@/games/tornado/ground/dust/dots';
import { lifetime, opacity, scatter, terminalSpeed } from '@/games/tornado/ground/dust/grain';
import { across, down, NEAREST } from '@/games/tornado/ground/picture/camera';
import { RANGES } from '@/games/tornado/ground/settings';
import { padded, SCALARS, WORKGROUP } from '../uniforms';

const { f32 } = d;

function floats<const Name extends string>(names: readonly Name[]) {
  return Object.fromEntries(names.map((name) => [name, f32])) as { [Key in Name]: d.F32 };
}

function paddedFloats<const Name extends string>(names: Name[]) {
  const spare = Array.from({ length: padded(names.length) - names.length }, (_, n) => `spare${n}`);
  return floats([...names, ...(spare as Name[])]);
}

const Switches = d.struct(paddedFloats(TERMS));
const Tornado = d.struct({ ...paddedFloats(SCALARS), on: Switches });
const Wind = d.struct(floats(['x', 'y', 'z']));
const Body = d.struct(floats(['x', 'y', 'z', 'vx', 'vy', 'vz']));
const Camera = d.struct(paddedFloats(['left', 'top', 'scale']));

const CONSTANTS = { GOLDEN, TINTS, NEAREST, WORKGROUP, MOST_TORNADOES: RANGES.tornadoes.max };

/** Completes `template` with the game's own functions, translated to WGSL. */
export function resolveShader(template: string): string {
  const externals = {
    Tornado,
    Wind,
    Body,
    Camera,
    windAt: tgpu.fn([Tornado, f32, f32, f32], Wind)(windAt),
    fly: tgpu.fn([Body, Wind, f32, f32], Body)(fly),
    scatter: tgpu.fn([Tornado, f32], Body)(scatter),
    lifetime: tgpu.fn([f32], f32)(lifetime),
    terminalSpeed: tgpu.fn([f32, f32], f32)(terminalSpeed),
    opacity: tgpu.fn([f32, f32], f32)(opacity),
    across: tgpu.fn([Camera, f32, f32], f32)(across),
    down: tgpu.fn([Camera, f32, f32], f32)(down),
  };
  const constants = Object.entries(CONSTANTS).map(([name, value]) => `const ${name} = ${value};\n`);
  return constants.join('') + tgpu.resolve({ template, externals });
}
