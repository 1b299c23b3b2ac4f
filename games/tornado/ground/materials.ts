export type Material = keyof typeof MATERIALS;

// #region materials
export const MATERIALS = {
  leaf: { strength: 14, terminalSpeed: 9, harm: 0 },
  hay: { strength: 17, terminalSpeed: 10, harm: 0.1 },
  glass: { strength: 21, terminalSpeed: 13, harm: 0.8 },
  tile: { strength: 24, terminalSpeed: 15, harm: 0.7 },
  wood: { strength: 27, terminalSpeed: 14, harm: 0.6 },
  brick: { strength: 36, terminalSpeed: 22, harm: 1 },
  stone: { strength: 52, terminalSpeed: 30, harm: 1.5 },
};
// #endregion
