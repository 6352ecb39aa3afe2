import { expect, test, vi } from 'vitest';
import { bestLanAddress, reachableOrigin } from './addresses';
import { configure } from './environment';

const machine = vi.hoisted(() => ({ interfaces: {} }));
vi.mock('node:os', () => ({ networkInterfaces: () => machine.interfaces }));

const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const OFFLINE = { lo: at('127.0.0.1', true), eth0: at('169.254.3.4') };
const AT_HOME = { ...OFFLINE, wlan0: at('192.168.1.20') };

test('the Wi-Fi is preferred to containers and VPNs', () => {
  const virtual = {
    docker0: at('172.17.0.1'),
    vboxnet0: at('192.168.56.1'),
    utun3: at('10.8.0.2'),
  };
  expect(bestLanAddress({ ...virtual, en0: at('10.0.0.7') })).toBe('10.0.0.7');
});

test.each([
  ['gm-laptop.local:3000', '::', AT_HOME, 'http://gm-laptop.local:3000', true],
  ['localhost:3000', '::', AT_HOME, 'http://192.168.1.20:3000', true],
  ['127.0.0.1:3000', '0.0.0.0', AT_HOME, 'http://192.168.1.20:3000', true],
  ['[::1]:3000', '::', AT_HOME, 'http://192.168.1.20:3000', true],
  ['0.0.0.0:3000', '0.0.0.0', AT_HOME, 'http://192.168.1.20:3000', true],
  ['localhost:3000', '127.0.0.1', AT_HOME, 'http://localhost:3000', false],
  ['localhost:3000', '::', OFFLINE, 'http://localhost:3000', false],
])('asked as %s while listening on %s', (host, listenHost, interfaces, origin, isReachable) => {
  machine.interfaces = interfaces;
  configure({ listenHost });
  const request = new Request('http://localhost', { headers: { host } });
  expect(reachableOrigin(request)).toEqual({ origin, isReachable });
});
