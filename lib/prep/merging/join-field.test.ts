import { describe, expect, it } from 'vitest';
import { newExit } from '@/lib/places/edits/exit-edits';
import { keepPrep } from '@/lib/places/testing/keep';
import { warren } from '@/lib/places/testing/warren';
import { changed } from '../change';
import { mergeChange } from './merge-change';

const prep = keepPrep();
const [hall, guards] = [prep.get('hall'), prep.get('guards')];
const [east, south] = hall.exits;
const merge = (base, mine, theirs) => mergeChange(changed(base, mine), { ...base, ...theirs });

describe('two tabs', () => {
  it('both keep their changes to the rows of one random table', () => {
    const table = warren().prep.get('monsters');
    const [rats, ogre] = table.rows;
    const [mine, theirs] = [
      { ...rats, text: 'Asleep' },
      { ...ogre, text: 'Eating' },
    ];
    const { record, disputed } = merge(table, { rows: [mine, ogre] }, { rows: [rats, theirs] });
    expect([record.rows, disputed]).toEqual([[mine, theirs], []]);
  });

  it('both keep their changes to the exits of one room', () => {
    const hatch = newExit('hatch', { toId: 'crypt' });
    const { record, disputed } = merge(
      hall,
      { exits: [{ ...east, isLocked: true }, south, hatch], markdown: 'Smoke.\n' },
      { exits: [{ ...east, note: 'Oak' }] },
    );
    expect(disputed).toEqual([]);
    expect(record).toEqual({
      ...hall,
      markdown: 'Smoke.\n',
      exits: [{ ...east, isLocked: true, note: 'Oak' }, hatch],
    });
  });

  it('both keep their changes to the members and posts of one group', () => {
    const [line] = guards.members;
    const wolves = { ...line, id: 'wolves', creatureId: 'wolf' };
    const { record, disputed } = merge(
      guards,
      { members: [{ ...line, count: '6' }], second: { ...guards.second, routeIds: ['hall'] } },
      { members: [line, wolves], second: { ...guards.second, mobility: 'patrol' } },
    );
    expect(disputed).toEqual([]);
    expect(record.members).toEqual([{ ...line, count: '6' }, wolves]);
    expect(record.second).toEqual({ roomId: 'gate', mobility: 'patrol', routeIds: ['hall'] });
  });

  it('are asked about the very same thing, and either answer keeps the rest', () => {
    const { record, disputed, ifMine } = merge(
      hall,
      { exits: [{ ...east, note: 'Iron' }, south] },
      {
        exits: [
          { ...east, note: 'Oak' },
          { ...south, isStuck: true },
        ],
      },
    );
    expect(disputed).toEqual(['exits']);
    expect(record.exits).toMatchObject([{ note: 'Oak' }, { isStuck: true }]);
    expect(ifMine.exits).toMatchObject([{ note: 'Iron' }, { isStuck: true }]);
  });

  it('are asked when their exits add up to too many', () => {
    const many = (prefix) => ({
      exits: Array.from({ length: 30 }, (_, place) => newExit(prefix + place, {})),
    });
    const { record, disputed } = merge(hall, many('mine'), many('theirs'));
    expect([record.exits.length, disputed]).toEqual([30, ['exits']]);
  });
});
