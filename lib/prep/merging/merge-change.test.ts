import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { mergeChange } from './merge-change';

const room = (id) => ({ id, text: '', things: [] });
const BASE = {
  kind: 'book',
  id: 'keep',
  name: 'The Keep',
  body: { level: null, rooms: ['gate', 'hall', 'crypt'].map(room) },
};
const edited = (change) => produce(BASE, ({ body }) => void change(body.rooms, body));
const merged = (mine, theirs, fits?) =>
  mergeChange({ id: 'keep', before: BASE, after: edited(mine) }, edited(theirs), fits);
const idsIn = ({ body }) => body.rooms.map(({ id }) => id);

describe('two edits of one book', () => {
  test('to different parts, or different fields of a part, are both kept', () => {
    const mine = ([gate, hall]) => ((gate.text = 'Ivy'), (hall.text = 'Dust'));
    const theirs = ([gate], body) => (gate.things.push({ id: 'bell' }), (body.level = 2));
    const both = edited((rooms, body) => (mine(rooms), theirs(rooms, body)));
    expect(merged(mine, theirs)).toMatchObject({ record: both, disputed: [] });
  });

  test('keep what each has added, removed and moved', () => {
    const mine = (rooms) => rooms.splice(1, 1, room('well'));
    const theirs = (rooms) => rooms.unshift(rooms.pop(), room('stair'));
    for (const { record, disputed } of [merged(mine, theirs), merged(theirs, mine)]) {
      expect([idsIn(record), disputed]).toEqual([['crypt', 'stair', 'gate', 'well'], []]);
    }
  });

  test('that add in the same place are no dispute', () => {
    const { record, disputed } = merged(
      (rooms) => rooms.push(room('well')),
      (rooms) => rooms.push(room('stair')),
    );
    expect([idsIn(record).slice(3).toSorted(), disputed]).toEqual([['stair', 'well'], []]);
  });

  test('that reorder a list differently are disputed, and either choice keeps the rest', () => {
    const { record, ifMine, disputed } = merged(
      (rooms) => ((rooms[0].text = 'Ivy'), rooms.unshift(...rooms.splice(1, 1))),
      (rooms) => rooms.unshift(rooms.pop()),
    );
    expect([disputed, idsIn(ifMine), idsIn(record)]).toEqual([
      ['body'],
      ['hall', 'gate', 'crypt'],
      ['crypt', 'gate', 'hall'],
    ]);
    expect([ifMine, record].map(({ body }) => body.rooms[1].text)).toEqual(['Ivy', 'Ivy']);
  });

  test('that reorder a list alike are no dispute', () => {
    const { record, disputed } = merged(
      (rooms) => rooms.reverse().push(room('well')),
      (rooms) => rooms.reverse(),
    );
    expect([idsIn(record), disputed]).toEqual([['crypt', 'hall', 'gate', 'well'], []]);
  });

  test("keep one's order when the other has only moved a part that is now gone", () => {
    const mine = (rooms) => (rooms.pop(), rooms.reverse());
    const theirs = (rooms) => rooms.unshift(rooms.pop());
    for (const { record, disputed } of [merged(mine, theirs), merged(theirs, mine)]) {
      expect([idsIn(record), disputed]).toEqual([['hall', 'gate'], []]);
    }
  });

  test('to the same words are disputed, and either choice keeps all the rest', () => {
    const { record, ifMine, disputed } = merged(
      ([gate, hall]) => ((gate.text = 'Ivy'), (hall.text = 'Dust')),
      ([gate, , crypt]) => ((gate.text = 'Moss'), (crypt.text = 'Bones')),
    );
    const texts = ({ body }) => body.rooms.map(({ text }) => text);
    expect(disputed).toEqual(['body']);
    expect(texts(record)).toEqual(['Moss', 'Dust', 'Bones']);
    expect(texts(ifMine)).toEqual(['Ivy', 'Dust', 'Bones']);
  });

  test('are disputed if one removes what the other has written in', () => {
    const { record, ifMine, disputed } = merged(
      ([, hall]) => (hall.text = 'Dust'),
      (rooms) => rooms.splice(1, 1),
    );
    expect([disputed, idsIn(record), idsIn(ifMine)]).toEqual([
      ['body'],
      ['gate', 'crypt'],
      idsIn(BASE),
    ]);
  });

  test('are disputed whole if together they would not fit the rules', () => {
    const adding = (id) => (rooms) => rooms.push(room(id));
    const fits = ({ body }) => body.rooms.length <= 4;
    const { record, disputed } = merged(adding('well'), adding('stair'), fits);
    expect([record, disputed]).toEqual([edited(adding('stair')), ['body']]);
  });

  test('are joined when each is the first to a book that came with the rules', () => {
    const after = edited(([gate]) => (gate.text = 'Ivy'));
    const theirs = edited(([, hall]) => (hall.text = 'Dust'));
    const { record } = mergeChange({ id: 'keep', before: null, from: BASE, after }, theirs);
    expect(record.body.rooms.map(({ text }) => text)).toEqual(['Ivy', 'Dust', '']);
  });
});

test('two edits that add up to a page of over 1 MB are put to the GM, and neither is dropped', () => {
  const page = (...blocks) => ({ kind: 'canon', id: 'lore', markdown: blocks.join('\n\n') });
  const [mine, theirs] = [page('m'.repeat(500_000), 'Old'), page('Old', 't'.repeat(500_000))];
  const { record, disputed } = mergeChange(
    { id: 'lore', before: page('Old'), after: mine },
    theirs,
  );
  expect([record.markdown === theirs.markdown, disputed]).toEqual([true, ['markdown']]);
});
