import { expect, test } from 'vitest';
import { recordSchema } from '../../../prep/records';
import { findSite } from '../../site';
import { some, tableOf, warren } from '../../testing/warren';
import { copyingToWandering, standingOf, STARTER_SLOTS } from '../section-tables';
import { adviceOn } from '../table-advice';
import { tagNamed, tagsOf } from '../tags';
import { rollingLevel } from './rolling-level';

/** A level with no budget and no tables, whose starters say which tag they were made from. */
function unstocked() {
  const bare = ['s0', 's1'].map((id) => ({ id, monstersId: null, dressingId: null }));
  let { kit } = warren({ weights: [1, 1], treasure: null, more: bare });
  function tablesFor(site, section) {
    const text = tagsOf(site.levels[0], section)[0]?.name;
    const table = (row) => recordSchema.parse(tableOf(kit.newId(), [{ text, ...row }]));
    return {
      monsters: table({ ...some('rat'), treasure: 'd6' }),
      dressing: table(),
      wandering: table(),
    };
  }
  function apply(changes) {
    const records = changes.map(({ id, after }) => [id, recordSchema.parse(after)]);
    const prep = new Map([...kit.prep, ...records]);
    kit = { ...kit, prep, site: findSite(prep, 'warren') };
  }
  const get = (id) => kit.prep.get(id);
  const set = (id, fields) => apply([{ id, after: { ...get(id), ...fields } }]);
  return {
    get,
    set,
    apply,
    kit: () => kit,
    tag: (name) => set('level', { tags: [tagNamed('nature', name)] }),
    roll() {
      const { changes, problems } = rollingLevel(kit, get('level'), tablesFor);
      apply(changes);
      return { kinds: changes.map(({ after }) => after.kind), problems };
    },
    texts: (id) => STARTER_SLOTS.map((slot) => get(get(id)[`${slot}Id`]).rows[0].text),
    notes: () => new Set(kit.site.stockings[0].preview.flatMap(({ group }) => group?.note ?? [])),
  };
}

test('the first press rolls a budget and makes tables, and the second only rolls', () => {
  const { get, tag, roll, notes } = unstocked();
  tag('Tomb');
  expect(roll().problems).toEqual([]);
  const { treasure, treasureWorking } = get('level');
  expect(treasureWorking).toBe(`10 × 1d6 (${treasure / 10}) = ${treasure}`);
  expect(notes()).toEqual(new Set(['Tomb']));
  expect(roll().kinds).toEqual(['stocking']);
});

test('new tags show in the next roll, with no table left behind', () => {
  const { kit, tag, roll, notes } = unstocked();
  tag('Tomb');
  roll();
  const { size } = kit().prep;
  tag('Fungus');
  roll();
  expect(notes()).toEqual(new Set(['Fungus']));
  expect(kit().prep.size).toBe(size);
});

test('a table that the GM edited outlives new tags', () => {
  const { get, set, tag, roll, texts } = unstocked();
  tag('Tomb');
  roll();
  const monsters = get(get('s0').monstersId);
  set(monsters.id, { rows: [{ ...monsters.rows[0], ...some('ogre') }] });
  tag('Fungus');
  roll();
  expect(texts('s0')).toEqual(['Tomb', 'Fungus', 'Fungus']);
  expect(texts('s1')).toEqual(['Fungus', 'Fungus', 'Fungus']);
});

test('a section’s tags never remake a table that it borrows', () => {
  const { get, set, tag, roll, texts } = unstocked();
  tag('Tomb');
  roll();
  set('s1', { monstersId: get('s0').monstersId, droppedTags: get('level').tags });
  set('s1', { tags: [tagNamed('nature', 'Cult')] });
  roll();
  expect(texts('s1')).toEqual(['Tomb', 'Cult', 'Cult']);
});

test('copying the monsters replaces a starter, and sets the GM’s own table aside', () => {
  const { kit, get, apply, tag, roll } = unstocked();
  tag('Tomb');
  roll();
  const first = get('s0').wanderingId;
  apply(copyingToWandering(kit(), get('s0'), { id: 'copy', name: 'Copy' }));
  expect(get(first).rows).toMatchObject([{ creatures: [{ creatureId: 'rat' }], treasure: '' }]);
  expect(standingOf(kit(), get('s0'), 'wandering')).toBe('own');
  apply(copyingToWandering(kit(), get('s0'), { id: 'copy', name: 'Copy' }));
  expect(get('s0').wanderingId).toBe('copy');
});

test.each([
  ['monsters', Array(8).fill(some('rat')), null],
  ['monsters', Array(21).fill(some('rat')), 'It has 21 rows'],
  ['monsters', Array(3).fill(some('rat')), 'So few results'],
  ['monsters', Array(8).fill({ text: 'Rats' }), 'No row names a creature'],
  ['dressing', [{ text: 'A gold-painted stool' }], null],
  ['dressing', [{ text: 'A cup worth 20 gp' }], 'names a price'],
  ['frequency', [{ puts: ['trap'] }], null],
  ['frequency', [{ text: 'A monster' }], 'every room will be empty'],
])('advice on a %s table, case %#', (slot, rows, words) => {
  const advice = adviceOn(recordSchema.parse(tableOf('table', rows)), slot);
  expect(advice).toEqual(words && expect.stringContaining(words));
});
