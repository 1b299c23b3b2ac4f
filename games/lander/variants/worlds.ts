/** Each of these variants is only a choice of settings. */
export const WORLDS = {
  moon: { gravity: 1.62, thrust: 4, wind: 0 },
  mars: { gravity: 3.71, thrust: 8, wind: 0 },
  earth: { gravity: 9.81, thrust: 16, wind: 0 },
  windy: { gravity: 1.62, thrust: 4, wind: -0.3 },
};
