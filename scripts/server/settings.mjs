import { siteOrigin } from '../../lib/site-url/origin.mjs';
import { Refusal } from './refusal.mjs';

/**
 * Where to listen. A flag comes before its variable.
 * @param {{ host?: string, port?: string }} [flags]
 * @param {Record<string, string | undefined>} [env]
 */
export function readAddress(flags = {}, env = process.env) {
  const port = (flags.port ?? env.PORT)?.trim() || '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Refusal(`the port must be a number from 0 to 65535, not ${JSON.stringify(port)}.`);
  }
  try {
    siteOrigin(env);
  } catch (error) {
    throw new Refusal(/** @type {Error} */ (error).message);
  }
  return { host: (flags.host ?? env.HOST)?.trim() || '127.0.0.1', port: Number(port) };
}
