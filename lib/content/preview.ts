/** The size of the picture that goes with a link, as social sites ask for it. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };
