import { RADIUS, type Box } from './world';

// #region grow
export function grow(box: Box): Box {
  const margin = RADIUS;
  return {
    left: box.left - margin,
    right: box.right + margin,
    top: box.top - margin,
    bottom: box.bottom + margin,
  };
}
// #endregion
