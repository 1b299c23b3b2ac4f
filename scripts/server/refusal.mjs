/** A fault in how the server was set up. The host needs its one line, and no stack trace. */
export class Refusal extends Error {}

/**
 * Does `work`, and ends the process with one line if it is refused.
 * @param {() => Promise<void>} work
 */
export async function explaining(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`boucle: ${error.message}`);
    process.exit(1);
  }
}

/** @param {unknown} error */
export function codeOf(error) {
  return String(/** @type {NodeJS.ErrnoException} */ (error).code);
}
