/** Three accelerations. A positive wind blows to the right. */
export const SETTINGS = {
  gravity: {
    initial: 1.62,
    min: 0,
    max: 10,
    step: 0.01,
    unit: 'm/s²',
  },
  thrust: { initial: 4, min: 0, max: 20, step: 0.1, unit: 'm/s²' },
  wind: {
    initial: 0,
    min: -0.5,
    max: 0.5,
    step: 0.05,
    unit: 'm/s²',
  },
};
