import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import proxyAddress from 'proxy-addr';
import { CLIENT_ADDRESS_HEADER } from './client-address';

export type IsProxy = (address: string, hop: number) => boolean;

const RANGE_NAMES = ['loopback', 'linklocal', 'uniquelocal'];

function checkProxy(entry: string): string {
  try {
    // proxy-addr would take "1", which elsewhere means one hop, for the address 0.0.0.1.
    if (!RANGE_NAMES.includes(entry) && !isIP(entry.replace(/\/.*/, '')))
      throw new Error('No address.');
    proxyAddress.compile(entry);
    return entry;
  } catch {
    throw new Error(
      `--trust-proxy cannot use "${entry}". Give addresses or ranges, such as 127.0.0.1,10.0.0.0/24.`,
    );
  }
}

/** Reads the value of `--trust-proxy`. With none, nothing is a proxy. */
export function parseProxies(list: string | undefined): IsProxy {
  const entries = list?.split(',').map((entry) => checkProxy(entry.trim()));
  return proxyAddress.compile(entries ?? []);
}

/** On the internet one IPv6 subscriber has a whole /64, and could guess from each address in it. */
function subscriber(address: string): string {
  const isPublic = isIPv6(address) && /^[23][\da-f]{3}:[\da-f:]+$/i.test(address);
  if (!isPublic) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const network = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${network.join(':')}::/64`;
}

/** The nearest address that is no proxy of ours. Whatever stands before it could be forged. */
function forwardedDevice(request: IncomingMessage, isProxy: IsProxy): string | undefined {
  // Some proxies add the port, which differs with every connection.
  const address = proxyAddress(request, isProxy).replace(
    /^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/,
    '$1$3',
  );
  return isIP(address) ? subscriber(address) : undefined;
}

function firstOf(header: string | string[] | undefined): string {
  return String(header ?? '')
    .replace(/,.*/, '')
    .trim();
}

/**
 * Settles who is asking and at what address, and rewrites the headers to say only that. Next and
 * next-auth believe any `X-Forwarded-*` that they are shown, and each reads them its own way.
 */
export function settleForwarded(request: IncomingMessage, isProxy: IsProxy): void {
  const { headers } = request;
  const peer = request.socket.remoteAddress ?? 'unknown';
  const isProxied = isProxy(peer, 0);

  headers[CLIENT_ADDRESS_HEADER] = (isProxied && forwardedDevice(request, isProxy)) || peer;
  const host = isProxied && firstOf(headers['x-forwarded-host']);
  if (host) headers.host = host;
  // Believed from anyone. A liar only gets cookies and links that they cannot use, and a proxy that
  // nobody named still gets Secure cookies.
  const isHttps = firstOf(headers['x-forwarded-proto']).toLowerCase() === 'https';
  headers['x-forwarded-proto'] = isHttps ? 'https' : 'http';
  for (const name of ['for', 'host', 'port']) delete headers[`x-forwarded-${name}`];
}
