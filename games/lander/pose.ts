import { mix } from './maths';
import type { Pose, State } from './state';

// #region pose
export function poseAt(state: State, fraction: number): Pose {
  return {
    x: mix(state.last.x, state.x, fraction),
    y: mix(state.last.y, state.y, fraction),
    angle: mix(state.last.angle, state.angle, fraction),
  };
}
// #endregion
