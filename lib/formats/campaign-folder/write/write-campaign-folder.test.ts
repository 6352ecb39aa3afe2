import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCampaignFolder } from '..';
import { finish } from '../../steps';
import { campaignOf, hostileCampaign, hostileName, inOrder } from '../testing/hostile';
import { writingCampaignFolder } from './write-campaign-folder';

const WEBP = new Uint8Array(Buffer.from('RIFF\x0a\0\0\0WEBPVP8 '));

/** Every campaign that is written here is also read back. */
function write(contents, maxFiles?) {
  const { files, listedCount } = finish(writingCampaignFolder(contents, maxFiles));
  expect(inOrder(readCampaignFolder(files))).toEqual(inOrder(contents));
  return { files, listedCount, text: (path) => new TextDecoder().decode(files.get(path)) };
}

const npc = (id, name, fields = {}) => ({ kind: 'npc', id, name, ...fields });
const canon = (markdown) => ({ kind: 'canon', id: 'lore', name: 'Lore', markdown });
const image = (name) => ({ kind: 'image', id: 'r1', name, width: 1, height: 1 });
const PIXELS = { images: [{ id: 'r1', mediaType: 'image/webp', bytes: WEBP }] };

describe('a written folder', () => {
  test('names files for people, links them by name, and keeps prose as it is', () => {
    const prose = '  Ask [[n1]],\n| [[n1\\|her]] |  \n\n![[r1]]\n---\n';
    const { text } = write(
      campaignOf(
        [canon(prose), npc('n1', 'Zoë', { portraitId: 'r1', wants: 'yes' }), image('Face')],
        PIXELS,
      ),
    );
    expect(text('Canon/Lore.md')).toBe(
      '---\nkind: canon\nid: lore\nname: Lore\n---\n  Ask [[Zoë]],\n| [[Zoë\\|her]] |  \n\n![[Face.webp]]\n---\n',
    );
    expect(text('NPCs/Zoë.md')).toBe(
      '---\nkind: npc\nid: n1\nname: Zoë\nwants: "yes"\nportraitId: "[[Face.webp]]"\n---\n',
    );
  });

  test.each([
    ['../../etc/passwd', 'etc passwd'],
    ['CON', 'CON_'],
    ['aux.old', 'aux_.old'],
    ['Who? [[Me]] | #1.', 'Who Me 1'],
    ['.obsidian', 'obsidian'],
    ['Notes.md', 'Notes md'],
    ['???', 'NPC'],
    ['state.json', 'state.json (2)'],
  ])('calls %s "%s"', (name, file) => {
    expect([...write(campaignOf([npc('n', name)])).files.keys()]).toContain(`NPCs/${file}.md`);
  });

  test('lets no file take a name that some text only seems to link to', () => {
    const { text } = write(campaignOf([canon('[[bo]] is not [[n]].'), npc('n', 'Bo')]));
    expect(text('Canon/Lore.md')).toContain('[[bo]] is not [[Bo (2)]].');
  });

  test('lists the records that there is no room for, and they come back', () => {
    const creatures = Array.from({ length: 30 }, (_, index) => ({
      kind: 'creature',
      id: `c${index}`,
      name: 'Imp',
      baseId: 'imp',
    }));
    const { files, listedCount } = write(campaignOf([...creatures, canon('[[c0]] [[c9]]')]), 16);
    expect(listedCount).toBe(20);
    expect(files.size).toBeLessThanOrEqual(16);
    expect(files.has('Canon/Lore.md')).toBe(true);
  });

  test('lists a record that is too large for front matter', () => {
    expect(write(campaignOf([canon(`${'a'.repeat(250_000)}\r`)])).listedCount).toBe(1);
  });

  test('splits a long list, and a missing part is noticed', () => {
    const { records } = campaignOf([canon('a'.repeat(900_000))]);
    const versions = [1, 2, 3, 4, 5].map((savedAt) => ({ savedAt, record: records[0] }));
    const { files } = write(campaignOf([canon('')], { versions }));
    expect(files.has('archive/versions-3.json')).toBe(true);
    files.delete('archive/versions-2.json');
    expect(() => readCampaignFolder(files)).toThrow('archive/versions-2.json: It is missing');
  });

  test('comes back equal whatever its names and text, in files that any system can hold', () => {
    const property = fc.property(hostileCampaign, hostileName, (contents, name) => {
      const records = contents.records.map((record) => (record.id === 'r1' ? image(name) : record));
      const paths = [...write({ ...contents, records, ...PIXELS }).files.keys()];
      const names = paths.map((path) => path.split('/').at(-1).normalize('NFD').toUpperCase());
      expect(new Set(names).size).toBe(paths.length);
      for (const part of paths.flatMap((path) => path.split('/'))) {
        expect(part).not.toMatch(/[\p{C}<>:"\\|?*#^[\]]|^[. ]|[. ]$|^$|^(con|nul|com1)(\.|$)/iu);
        expect(Buffer.byteLength(part)).toBeLessThanOrEqual(255);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
