export const GROUND_ENTRY = 'games/tornado/ground/index.ts';
