import { parseArgs } from 'node:util';
import { Refusal } from './refusal.mjs';

export const HELP = `Boucle: interactive lessons on game loops and simulation.

Usage
  boucle [options]                     serve the site
  boucle backup <file>                 save the comments and scores
  boucle restore <file> [--replace]    load them into the database
  boucle move-to-postgres [--replace]  copy them from SQLite to DATABASE_URL

Options
  -p, --port <number>      port to listen on (PORT, or 3000)
  -H, --host <address>     address to listen on (HOST, or 127.0.0.1);
                           0.0.0.0 serves the whole network
      --data-dir <folder>  where the SQLite database lives (DATA_DIR, or ./data)
      --replace            overwrite what the database already holds
  -v, --version            print the version
  -h, --help               print this page

Environment
  DATABASE_URL  a postgres:// address, to use in place of SQLite
  ADMIN_TOKEN   the secret that opens the moderation page
  SITE_URL      the site's public origin, such as https://example.org
  TRUST_PROXY   how many reverse proxies stand in front of the site`;

const OPTIONS = /** @type {const} */ ({
  port: { type: 'string', short: 'p' },
  host: { type: 'string', short: 'H' },
  'data-dir': { type: 'string' },
  replace: { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
});
const COMMANDS = ['backup', 'restore', 'move-to-postgres'];

/** @param {string} fault */
const refuse = (fault) => new Refusal(`${fault}. See boucle --help.`);

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the fault. The rest is advice on dashes.
    const [fault] = /** @type {Error} */ (error).message.split(/\.(?:\s|$)/);
    throw refuse(fault[0].toLowerCase() + fault.slice(1));
  }
}

/**
 * `command` is empty when the site is to be served.
 * @param {string[]} args
 */
export function readCommandLine(args) {
  const { values: flags, positionals: command } = parse(args);
  if (flags.help || flags.version) return { flags, command };

  if (command.length > 0 && !COMMANDS.includes(command[0])) {
    throw refuse(`unknown command ${JSON.stringify(command[0])}`);
  }
  const foreign = command.length > 0 ? ['port', 'host'] : ['replace'];
  for (const [name, value] of Object.entries(flags)) {
    if (String(value).trim() === '') throw refuse(`--${name} needs a value`);
    if (foreign.includes(name))
      throw refuse(`--${name} means nothing to ${command[0] ?? 'the server'}`);
  }
  return { flags, command: flags.replace ? [...command, '--replace'] : command };
}
