// Moves to the checkout's root, so that the data folder is the same wherever this is run from.
import './support/run.mjs';

await import('./boucle.mjs');
