// WGSL promises only 11 bits for `sin` and `cos`, and some adapters give no more. That puts the wind
// outside its tolerance, so these take their place: a Taylor series, within 4e-6 on a quarter turn.

fn sineOfTurns(turns: f32) -> f32 {
  let within = turns - round(turns);
  let x = 6.283185307 * max(min(within, 0.5 - within), -0.5 - within);
  let xx = x * x;
  return x * (1 + xx * (-1 / 6. + xx * (1 / 120. + xx * (-1 / 5040. + xx * (1 / 362880.)))));
}

fn sin(angle: f32) -> f32 {
  return sineOfTurns(angle * 0.1591549431);
}

fn cos(angle: f32) -> f32 {
  return sineOfTurns(angle * 0.1591549431 + 0.25);
}
