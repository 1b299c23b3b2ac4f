import { AIR, type Building } from './blocks';

/** A box, and the letter of the block at each place in it. */
interface Plan {
  size: [width: number, depth: number, height: number];
  letter(east: number, north: number, level: number): string;
}

function house(width: number, wall: string, roof: string): Plan {
  const [depth, eaves] = [6, 4];
  const middle = (width - 1) / 2;
  return {
    size: [width, depth, eaves + middle + 1],
    letter(east, north, level) {
      const fromMiddle = Math.abs(east - middle);
      const top = eaves + middle - fromMiddle;
      if (level >= top) return level === top ? roof : AIR;
      const isGable = north === 0 || north === depth - 1;
      if (!isGable && fromMiddle < middle) return AIR;
      if (north === 0 && fromMiddle === 0 && level < 2) return AIR;
      const isWindow = isGable
        ? (level === 2 && fromMiddle === 2) ||
          (level === 4 && fromMiddle === 0)
        : level === 2 && north % 3 === 1;
      return isWindow ? 'g' : wall;
    },
  };
}

const TOWER: Plan = {
  size: [5, 5, 36],
  letter(east, north, level) {
    const [across, along] = [east - 2, north - 2].map(Math.abs);
    const fromMiddle = Math.max(across, along);
    if (level >= 29)
      return level < 36 - 2.5 * fromMiddle ? 't' : AIR;
    const isSlit = fromMiddle === 2 && across * along === 0;
    if (isSlit && level > 3 && level % 6 < 2) return 'g';
    return level < 16 || level === 28 ? 's' : 'b';
  },
};

function tree(height: number): Plan {
  return {
    size: [5, 5, height],
    letter(east, north, level) {
      const up = (level - height / 2 - 0.6) * (6 / height);
      const [across, along] = [east - 2, north - 2];
      if (level < 3 && across === 0 && along === 0) return 'w';
      const inCrown = Math.hypot(across, along, up) < 2.5;
      return level > 1 && inCrown ? 'l' : AIR;
    },
  };
}

const HAYSTACK: Plan = {
  size: [3, 3, 3],
  letter: (east, north, level) =>
    level < 2 || (east === 1 && north === 1) ? 'h' : AIR,
};

function build(x: number, y: number, plan: Plan): Building {
  const [width, depth, height] = plan.size;
  let blocks = '';
  for (let north = 0; north < depth; north++) {
    for (let east = 0; east < width; east++) {
      for (let level = 0; level < height; level++) {
        blocks += plan.letter(east, north, level);
      }
    }
  }
  return { x, y, width, depth, height, blocks };
}

/** Where the two roads cross. */
export const CROSSROADS = { x: 8, y: 0 };

export function buildVillage(): Building[] {
  return [
    build(-33, 5, house(7, 'w', 'h')),
    build(-20, 7, house(9, 'w', 't')),
    build(-6, 5, house(7, 'b', 't')),
    build(17, 8, TOWER),
    build(24, 6, house(9, 's', 't')),
    build(41, 5, house(7, 'w', 'h')),
    build(-27, -17, house(7, 'b', 't')),
    build(-11, -20, house(9, 'w', 'h')),
    build(27, -19, house(9, 'b', 't')),
    build(-25, 32, house(7, 'w', 't')),
    build(44, 33, house(9, 'w', 'h')),
    build(-42, -13, tree(8)),
    build(-8, 28, tree(10)),
    build(16, -22, tree(7)),
    build(43, -15, tree(9)),
    build(54, 12, tree(10)),
    build(-41, 14, HAYSTACK),
    build(-39, 22, HAYSTACK),
  ];
}
