import { expect, test } from 'vitest';
import { CLIENT_ADDRESS_HEADER } from './client-address';
import { parseProxies, settleForwarded } from './forwarded';

function settled(proxies, remoteAddress, sent) {
  const headers = { host: 'inside:3000', [CLIENT_ADDRESS_HEADER]: 'forged', ...sent };
  settleForwarded({ headers, socket: { remoteAddress } }, parseProxies(proxies));
  return headers;
}

test.each([
  [undefined, '127.0.0.1', '192.0.2.7', '127.0.0.1'],
  ['127.0.0.1', '192.0.2.9', '192.0.2.7', '192.0.2.9'],
  ['127.0.0.1', '127.0.0.1', '192.0.2.7', '192.0.2.7'],
  ['127.0.0.1', '::ffff:127.0.0.1', '192.0.2.7', '192.0.2.7'],
  ['loopback', '::1', '192.0.2.1, 192.0.2.7', '192.0.2.7'],
  ['::1, 10.0.0.0/8', '::1', '192.0.2.1, 192.0.2.7, 10.1.1.1', '192.0.2.7'],
  ['loopback', '::1', '192.0.2.7:50123', '192.0.2.7'],
  ['loopback', '::1', undefined, '::1'],
  ['loopback', '::1', 'no address', '::1'],
  ['loopback', '::1', '2001:db8:0:5:a:b:c:d', '2001:db8:0:5::/64'],
  ['loopback', '::1', '[2001:0DB8::5:1:2:3:4]:443', '2001:db8:0:5::/64'],
  ['loopback', '::1', 'fd00::7', 'fd00::7'],
])('trusting %s, a request from %s for %s counts as %s', (proxies, peer, claim, device) => {
  expect(settled(proxies, peer, { 'x-forwarded-for': claim })[CLIENT_ADDRESS_HEADER]).toBe(device);
});

test.each([
  ['127.0.0.1', 'club.example.org'],
  ['192.0.2.9', 'inside:3000'],
])('from %s the host is %s, and nothing else is left to believe', (peer, host) => {
  const sent = {
    'x-forwarded-host': 'club.example.org, inside',
    'x-forwarded-port': '1',
    'x-forwarded-for': peer,
  };
  expect(settled('127.0.0.1', peer, sent)).toEqual({
    host,
    'x-forwarded-proto': 'http',
    [CLIENT_ADDRESS_HEADER]: peer,
  });
});

test.each([
  ['https', 'https'],
  ['HTTPS, http', 'https'],
  ['http, https', 'http'],
  ['gopher', 'http'],
])('a protocol of "%s" is read as %s by everyone', (sent, read) => {
  expect(settled(undefined, '::1', { 'x-forwarded-proto': sent })['x-forwarded-proto']).toBe(read);
});

test.each(['true', '1', 'localhost', '10.0.0.0/33', '0.0.0.0/0', '300.0.0.1', ''])(
  '"%s" is refused as a proxy',
  (entry) => {
    expect(() => parseProxies(`::1,${entry}`)).toThrow(`--trust-proxy cannot use "${entry}".`);
  },
);
