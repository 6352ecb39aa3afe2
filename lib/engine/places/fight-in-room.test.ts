import { describe, expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { creaturesIn, everyCreatureOf } from '../state/fight';
import { atTheKeep } from './testing/at-the-keep';

function keepWithDice() {
  const keep = atTheKeep();
  keep.table.dice = seededDice('keep');
  const { table } = keep;
  const own = (groupId) => creaturesIn(table.fight).filter((one) => one.member.groupId === groupId);
  return {
    ...keep,
    own,
    fight: (roomId, details = {}) => table.do({ type: 'room.fight', roomId, ...details }),
    hurt: ({ id }, amount = 99) =>
      table.do({ type: 'actor.damage', targetIds: [id], amount: String(amount) }),
    mark: ({ id }, standing) =>
      table.do({ type: 'actor.set', targetIds: [id], changes: { standing } }),
    end: () => table.do({ type: 'fight.end' }),
  };
}

const alone = (groupId) => ({ joining: [{ groupId, round: 1 }] });

describe('a fight in a room', () => {
  test('begins with whoever is there, and neighbours come a round for each exit', () => {
    const { table, fight, own } = keepWithDice();
    fight('barracks');
    expect(table.fight).toMatchObject({ name: 'Barracks', round: 1 });
    expect(own('guards')).toHaveLength(4);
    expect(table.fight.waves.map(({ note, round }) => [note, round])).toEqual([
      ['Watch, from 4. Kitchen', 3],
      ['Priests, from 5. Chapel', null],
    ]);
  });

  test('draws an alerted group from beyond earshot', () => {
    const { table, fight, end } = keepWithDice();
    const waves = () => fight('well') && table.fight.waves;
    table.do({ type: 'group.move', groupId: 'priests', roomId: 'well' });
    expect(waves().map(({ note }) => note)).toEqual(['Watch, from 4. Kitchen']);
    end();
    table.do({ type: 'alarm.raise', roomId: 'barracks' });
    expect(waves()[1]).toMatchObject({ note: 'Guards, from 3. Barracks', round: 5 });
  });

  test('never draws a stationary group out of its room', () => {
    const { table, fight } = keepWithDice();
    fight('kitchen');
    const groups = everyCreatureOf(table.fight).map(({ member }) => member.groupId);
    expect(new Set(groups)).toEqual(new Set(['watch', 'guards', 'priests']));
  });

  test('moves a group only when its wave arrives, and holds it until the end', () => {
    const { table, fight, where, pass } = keepWithDice();
    fight('barracks');
    pass();
    expect(where('watch')).toBe('kitchen');
    table.do({ type: 'fight.wave', waveId: table.fight.waves[0].id, action: 'bringIn' });
    expect(where('watch')).toBe('barracks');
    expect(table.refusal({ type: 'group.move', groupId: 'watch', roomId: 'hall' })).toBe(
      'Watch cannot move until its fight ends.',
    );
  });

  test('is refused in an empty room, and with a group that is fighting elsewhere', () => {
    const { table, fight } = keepWithDice();
    expect(table.refusal({ type: 'room.fight', roomId: 'hall' })).toBe(
      'Nobody is in 2. Great hall to fight.',
    );
    fight('barracks');
    expect(table.refusal({ type: 'room.fight', roomId: 'hall', ...alone('guards') })).toBe(
      'One of those groups is gone, or is in another fight.',
    );
  });

  test('is resumed, not doubled, by a second start', () => {
    const { table, fight } = keepWithDice();
    fight('barracks');
    table.do({ type: 'fight.pause' });
    expect(fight('barracks').label).toBe('resuming Barracks');
    expect(table.state.fights).toHaveLength(1);
  });
});

describe('losses', () => {
  test('the dead, those cleared away and prisoners stay lost', () => {
    const { table, fight, own, hurt, mark, end, left, pass } = keepWithDice();
    fight('barracks', alone('guards'));
    const [dead, cleared, prisoner] = own('guards');
    hurt(dead);
    hurt(cleared);
    table.do({ type: 'fight.remove', targetIds: [cleared.id] });
    mark(prisoner, 'surrendered');
    end();
    pass('week');
    expect(left('guards')).toBe(1);
    fight('barracks', alone('guards'));
    expect(own('guards')).toHaveLength(1);
  });

  test('a group that is wiped out hears no alarm and joins no fight', () => {
    const { table, fight, own, hurt, end, alerted, resident } = keepWithDice();
    fight('barracks', alone('guards'));
    for (const guard of own('guards')) hurt(guard);
    end();
    table.do({ type: 'alarm.raise', roomId: 'barracks' });
    expect(resident('guards').isWipedOut).toBe(true);
    expect(alerted()).toEqual(['priests']);
    expect(table.refusal({ type: 'room.fight', roomId: 'barracks' })).toMatch(/^Nobody is in/);
  });

  test('a wave that never came loses nobody and stays where it was', () => {
    const { fight, end, left, where } = keepWithDice();
    fight('barracks');
    end();
    expect([left('watch'), where('watch')]).toEqual([2, 'kitchen']);
  });

  test('a count of dice is settled by the first fight', () => {
    const { fight, own, hurt, end, left } = keepWithDice();
    fight('chapel', { ...alone('priests'), entrants: [{ id: 'group-1-0', count: 9 }] });
    hurt(own('priests')[0]);
    end();
    expect(left('priests')).toBe(8);
    fight('chapel', alone('priests'));
    expect(own('priests')).toHaveLength(8);
  });

  test('losses come off a count that is rewritten as dice', () => {
    const { table, fight, own, end, left, edit } = keepWithDice();
    table.do({ type: 'group.strength', groupId: 'guards', lineId: 'line', left: 1 });
    edit('guards', { members: [{ id: 'line', creatureId: 'ogre', count: '1d1 + 4' }] });
    fight('barracks', alone('guards'));
    expect(own('guards')).toHaveLength(2);
    end();
    expect(left('guards')).toBe(2);
  });

  test('one that is taken out of the fight keeps its wound', () => {
    const { table, fight, own, hurt, end, resident } = keepWithDice();
    for (const amount of [2, 1]) {
      fight('barracks', alone('guards'));
      hurt(own('guards')[0], amount);
      hurt(own('guards')[1], 1);
      table.do({ type: 'fight.remove', targetIds: [own('guards')[0].id] });
      end();
    }
    expect(resident('guards').members[0].wounds).toEqual([3, 2]);
  });

  test('a group stays in its fight when the roster changes', () => {
    const { table, fight, where } = keepWithDice();
    fight('hall', alone('guards'));
    table.do({ type: 'site.roster', siteId: 'keep', isSecond: true });
    expect(where('guards')).toBe('hall');
  });

  test('survivors carry their wounds for eight hours', () => {
    const { fight, own, hurt, end, pass } = keepWithDice();
    const damageTaken = () => {
      fight('crypt', alone('sleeper'));
      const [{ maxHp, vitals }] = own('sleeper');
      return maxHp - vitals.hp;
    };
    damageTaken();
    hurt(own('sleeper')[0], 3);
    end();
    pass('hour');
    expect(damageTaken()).toBe(3);
    end();
    for (let hour = 0; hour < 8; hour++) pass('hour');
    expect(damageTaken()).toBe(0);
  });

  test.each([
    ['gate', 'barracks'],
    ['barracks', 'hall'],
  ])('those who flee from %s are next met in %s', (roomId, refuge) => {
    const { fight, own, hurt, mark, end, left, where } = keepWithDice();
    fight(roomId, alone('guards'));
    const [dead, ...rest] = own('guards');
    hurt(dead);
    for (const guard of rest) mark(guard, 'fled');
    end();
    expect([left('guards'), where('guards')]).toEqual([3, refuge]);
  });

  test('a fight ends soundly after its site is deleted', () => {
    const { table, fight, own, hurt, end } = keepWithDice();
    fight('barracks');
    hurt(own('guards')[0]);
    table.unprepare('keep');
    end();
    expect(table.state.fights).toEqual([]);
  });
});
