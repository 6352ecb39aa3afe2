import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Unreadable } from '../import/reading';
import { finish } from '../steps';
import { isZip, readZip } from './read-zip';
import { writingZip } from './write-zip';

const NOISE = Uint8Array.from(fc.sample(fc.nat(255), { seed: 1, numRuns: 300_000 }));
const FILES = new Map([
  ['Zoë/notes.md', strToU8('The ford is deep. '.repeat(40))],
  ['empty.txt', new Uint8Array()],
  ['map.webp', NOISE.slice(0, 200)],
]);
const zipOf = (files) => Buffer.concat(finish(writingZip(files, Date.UTC(2020, 5))));
const ZIP = zipOf(FILES);
const asText = (files) =>
  [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('hex')]);

/** A zip of one file, with a change to that file's entry in the list at its end. */
function withEntry(change, bytes = strToU8('Words')) {
  const zip = Buffer.from(zipSync({ 'a.md': bytes }));
  change(zip.subarray(zip.lastIndexOf('PK\x01\x02')));
  return zip;
}

describe('a zip', () => {
  test('reads as it was written, by us or by another', () => {
    const files = new Map([...FILES, ['long.txt', NOISE]]);
    expect(asText(readZip(zipOf(files)))).toEqual(asText(files));
    expect(asText(readZip(zipSync({ 'Zoë/': {}, ...Object.fromEntries(files) })))).toEqual(
      asText(files),
    );
  });

  test('is told by its first bytes', () => {
    expect([ZIP, zipSync({}), strToU8('PK'), strToU8('PKs: 3')].map(isZip)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('gives no path that leaves its folder', () => {
    const names = ['../../a', '/etc/b', 'C:\\Users\\c', './d/../e'];
    const zip = zipOf(new Map(names.map((name) => [name, NOISE.slice(0, 1)])));
    expect([...readZip(zip).keys()]).toEqual(['a', 'etc/b', 'Users/c', 'd/e']);
  });

  test('may have names from an old Windows', () => {
    const zip = Buffer.from(zipSync({ 'Zo_.md': strToU8('x') })).toString('latin1');
    const old = Buffer.from(zip.replaceAll('Zo_', 'Zo\x89'), 'latin1');
    expect([...readZip(old).keys()]).toEqual(['Zoë.md']);
  });
});

describe('a zip is refused', () => {
  const claiming = (size, bytes?) => withEntry((entry) => entry.writeUInt32LE(size, 24), bytes);

  test.each([
    ['The file is empty', new Uint8Array()],
    ['It is not a zip', strToU8('# Notes')],
    ['cut short', ZIP.subarray(0, -1)],
    ['has a password', withEntry((entry) => entry.writeUInt16LE(1, 8))],
    ['packed in an unusual way', withEntry((entry) => entry.writeUInt16LE(14, 10))],
    ['damaged at a.md', withEntry((entry) => entry.writeUInt32LE(1, 16))],
    ['unpack to 1 GB at most', claiming(1_000_000_001)],
    ['a.md unpacks to more than it says', claiming(10, new Uint8Array(5_000_000))],
    ['holds a twice', zipSync({ a: NOISE.slice(0, 1), './a': NOISE.slice(0, 2) })],
    ['nested over 64 deep', zipOf(new Map([[`${'a/'.repeat(64)}b`, new Uint8Array()]]))],
  ])('with "%s"', (cause, zip) => {
    expect(() => readZip(zip)).toThrow(cause);
  });

  test('when its files share their bytes', () => {
    const zip = Buffer.from(
      zipSync({ a: NOISE.slice(0, 2000), b: NOISE.slice(0, 1) }, { level: 0 }),
    );
    for (const at of [zip.indexOf('PK\x01\x02'), zip.lastIndexOf('PK\x01\x02')]) {
      zip.writeUInt32LE(2100, at + 20);
      zip.writeUInt32LE(0, at + 42);
      zip.write('a', at + 46);
    }
    expect(() => readZip(zip)).toThrow('its list of files cannot be read');
  });

  test('just past each limit, and not at it', () => {
    const limits = { packedBytes: ZIP.length, unpackedBytes: 920, entries: 3 };
    expect(readZip(ZIP, limits).size).toBe(3);
    expect(() => readZip(ZIP, { packedBytes: ZIP.length - 1 })).toThrow('bytes at most');
    expect(() => readZip(ZIP, { unpackedBytes: 919 })).toThrow('unpack to 919 bytes at most');
    expect(() => readZip(ZIP, { entries: 2 })).toThrow(
      '2 files and folders at most, and this one has 3',
    );
  });

  test('wherever it is cut', () => {
    for (let length = 4; length < ZIP.length; length++) {
      expect(() => readZip(ZIP.subarray(0, length))).toThrow('cut short');
    }
  });

  test('or else read exactly, however it is damaged', () => {
    const changes = fc.array(fc.tuple(fc.nat(ZIP.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.property(changes, (each) => {
      const zip = Buffer.from(ZIP);
      for (const [place, byte] of each) zip[place] = byte;
      let files;
      try {
        files = readZip(zip);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Unreadable);
      }
      expect(asText(files)).toEqual(asText(FILES));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
