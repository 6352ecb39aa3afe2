import { isIPv6 } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { listenHost } from './environment';
import { requestOrigin } from './http/origin';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

export interface ReachableOrigin {
  origin: string;
  /** False when only this computer can open it: there is no network, or the server is not on it. */
  isReachable: boolean;
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i;
const EVERY_ADDRESS = /^(0\.0\.0\.0|\[?::\]?)$/;

/** Containers, virtual machines and VPNs: a phone on the same Wi-Fi is on none of these. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt)/i;

/** Home networks, likeliest first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function unlikeliness(interfaceName: string, address: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const byRange = range === -1 ? PRIVATE_RANGES.length : range;
  return byRange + (VIRTUAL_INTERFACE.test(interfaceName) ? 10 : 0);
}

export function bestLanAddress(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      // An interface gives itself one of these when it has found no network.
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address }) => ({ address, rank: unlikeliness(name, address) })),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address;
}

function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

/** The host by which this computer reaches the server. */
export function localHost(): string {
  return EVERY_ADDRESS.test(listenHost()) ? 'localhost' : inUrl(listenHost());
}

/** The host by which other devices reach the server, if they can. */
export function lanHost(): string | undefined {
  const host = listenHost();
  if (LOOPBACK.test(host)) return undefined;
  return EVERY_ADDRESS.test(host) ? bestLanAddress(networkInterfaces()) : inUrl(host);
}

/** Where a link that is handed to another device should point. */
export function reachableOrigin(request: Request): ReachableOrigin {
  const url = requestOrigin(request);
  const namesThisComputer = LOOPBACK.test(url.hostname) || EVERY_ADDRESS.test(url.hostname);
  const host = namesThisComputer ? lanHost() : url.hostname;
  if (host) url.hostname = host;
  return { origin: url.origin, isReachable: host !== undefined };
}
