import { isIPv4, isIPv6 } from 'node:net';

/** Route handlers cannot see the socket, so the server writes its address over this header. */
const PEER_HEADER = 'x-boucle-peer';

/** How many proxies stand in front of the site, by `TRUST_PROXY`. */
export function trustedProxies(): number {
  const setting = process.env.TRUST_PROXY?.trim().toLowerCase() ?? '';
  if (/^\d+$/.test(setting)) return Number(setting);
  return ['true', 'yes', 'on'].includes(setting) ? 1 : 0;
}

/** An IPv4 address, or the first 64 bits of an IPv6 one, since a household has all the rest. */
function networkOf(text: string): string | undefined {
  const address = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  const plain = address.replace(/^::ffff:/i, '');
  if (isIPv4(plain)) return plain;
  if (!isIPv6(address)) return undefined;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Where a request comes from. Without the server's header, as under `next dev`, all are one. */
export function clientNetwork({ headers }: Request): string {
  const proxies = trustedProxies();
  // Each proxy appends the address that it heard from. Anything further left is the client's word.
  const chain = proxies > 0 ? (headers.get('x-forwarded-for') ?? '') : '';
  const [forwarded] = chain.split(',').slice(-proxies);
  return networkOf(forwarded) ?? networkOf(headers.get(PEER_HEADER) ?? '') ?? 'unknown';
}
