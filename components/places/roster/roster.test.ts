import { describe, expect, test } from 'vitest';
import { countBefore } from '@/components/prep/fights/roster-words';
import { seededDice } from '@/lib/dice';
import { atTheKeep } from '@/lib/engine/places/testing/at-the-keep';
import { creaturesIn } from '@/lib/engine/state/fight';
import { findSite } from '@/lib/places/site';
import { placement } from '@/lib/prep/markdown';
import { stepsFrom } from './exits-for-groups';
import { farJoiners, nearJoiners } from './fight/joiners';
import { preparedFightOf } from './fight/prepared-fight';
import { marksOf } from './group-marks';
import { byDoing, canMove, hearersOf, nameAndCount, roundWords } from './group-words';
import { asItStands } from './mid-fight';
import { newsBetween } from './news';
import { covers, layOutTokens } from './tokens/token-layout';

const siteOf = (keep) => findSite(keep.table.prep, 'keep');

describe('the news of a step', () => {
  function newsOf(keep, step, told = []) {
    const glimpse = () => ({
      residents: keep.residents(),
      partyRoomId: keep.site().partyRoomId,
      hasAlarm: keep.site().alarm !== null,
      minutes: keep.table.state.clock.minutes,
    });
    const before = glimpse();
    step();
    return newsBetween(before, glimpse(), told);
  }

  test('follows a patrol until it walks in', () => {
    const keep = atTheKeep();
    expect(newsOf(keep, () => keep.enter('barracks'))).toEqual([]);
    expect(newsOf(keep, keep.pass)).toEqual(['Watch to 5. Chapel']);
    expect(newsOf(keep, keep.pass)).toEqual(['Walked in on the party: Watch']);
  });

  test('tells who is alerted, and that the alarm is over', () => {
    const keep = atTheKeep();
    const raise = () => keep.table.do({ type: 'alarm.raise', roomId: 'hall' });
    expect(newsOf(keep, raise)).toEqual(['Alerted: Guards and Watch']);
    const end = () => keep.table.do({ type: 'alarm.end', siteId: 'keep' });
    expect(newsOf(keep, end)).toEqual(['The alarm is over']);
  });

  test('says so when a turn moves nobody', () => {
    const keep = atTheKeep();
    keep.edit('watch', { mobility: 'mobile' });
    expect(newsOf(keep, keep.pass)).toEqual(['No group has moved']);
    expect(newsOf(keep, () => keep.pass('hour'))).toEqual(['Everyone is where they were']);
  });

  test('has nobody walk in during a day away', () => {
    const keep = atTheKeep();
    keep.enter('kitchen');
    keep.table.do({ type: 'group.move', groupId: 'guards', roomId: 'kitchen' });
    keep.edit('watch', { mobility: 'mobile' });
    keep.table.do({ type: 'alarm.raise', roomId: 'hall' });
    keep.table.do({ type: 'group.move', groupId: 'watch', roomId: 'gate' });
    const news = newsOf(keep, () => keep.pass('day'));
    expect(news).toContain('Watch to 4. Kitchen');
    expect(news.join()).not.toContain('Walked in');
  });

  test('says once what happened to two torches', () => {
    const keep = atTheKeep();
    keep.enter('barracks');
    const out = { text: ['Torch burns out'], delving: true };
    expect(newsOf(keep, () => {}, [out, out])).toEqual(['Torch burns out (×2)']);
  });

  test('says that the party has left', () => {
    const keep = atTheKeep();
    keep.enter('barracks');
    const told = [];
    const leave = () => told.push(...keep.table.do({ type: 'site.leave', siteId: 'keep' }).events);
    expect(newsOf(keep, leave, told)).toEqual([expect.stringMatching(/^The party leaves/)]);
  });

  test('is only what was undone or loaded, whatever that changed', () => {
    const keep = atTheKeep();
    const raise = () => keep.table.do({ type: 'alarm.raise', roomId: 'hall' });
    const told = [{ text: ['Loaded ', '“Dusk”'], restores: true }];
    expect(newsOf(keep, raise, told)).toEqual(['Loaded “Dusk”']);
  });
});

test('each group that has heard the alarm says what it does about it', () => {
  const keep = atTheKeep();
  keep.edit('guards', { roomId: 'well' });
  keep.table.do({ type: 'alarm.raise', roomId: 'crypt' });
  const doings = (partyRoomId) =>
    hearersOf(siteOf(keep), keep.residents(), 'crypt', partyRoomId).map(
      ({ resident, doing }) => `${resident.group.name} ${doing}`,
    );
  expect(doings(null)).toEqual([
    'Sleeper at the alarm',
    'Watch coming, next door',
    'Guards cut off',
  ]);
  expect(doings('kitchen')).toContain('Watch with the party');
});

test('groups that stay put are named together, and each that comes by itself', () => {
  const hearer = (name, doing) => ({
    resident: { group: { name } },
    doing,
    isComing: doing === 'coming',
  });
  const hearers = [
    hearer('A', 'staying put'),
    hearer('B', 'coming'),
    hearer('C', 'coming'),
    hearer('D', 'staying put'),
  ];
  expect(byDoing(hearers).map(({ names }) => names)).toEqual([['A', 'D'], ['B'], ['C']]);
});

test('the nearest group that answers begins a fight in an empty room', () => {
  const keep = atTheKeep();
  const arrivals = (find, roomId) =>
    find(siteOf(keep), keep.table.state, roomId).map((each) => [
      each.resident.group.id,
      each.arrival,
    ]);
  expect(arrivals(nearJoiners, 'hall')).toEqual([
    ['guards', 1],
    ['watch', 2],
    ['priests', null],
  ]);
  expect(arrivals(nearJoiners, 'chapel')[0]).toEqual(['priests', 1]);
  expect(arrivals(nearJoiners, 'vault')).toEqual([
    ['priests', null],
    ['guards', 1],
    ['watch', 3],
  ]);
  expect(arrivals(farJoiners, 'gate')).toEqual([['priests', 'out']]);
});

test('a group leaves by no exit that is one-way against it, or leads outside', () => {
  const site = siteOf(atTheKeep());
  const steps = (id) => stepsFrom(site, site.room(id)).map(({ digit, to }) => [digit, to.id]);
  expect(steps('gate')).toEqual([[1, 'hall']]);
  expect(steps('well')).toEqual([]);
  expect(steps('chapel').at(-1)).toEqual([3, 'vault']);
});

test('a round is written by its keys, and dice give no head count', () => {
  const keep = atTheKeep();
  expect(roundWords(siteOf(keep), keep.resident('watch').post)).toBe('4 → 5 → 3 → 2 → 4');
  expect(['guards', 'priests'].map(keep.resident).map(nameAndCount)).toEqual([
    'Guards (4)',
    'Priests',
  ]);
});

test('in mid-fight a group counts who is standing, and a wave is not yet fighting', () => {
  const { table, resident } = atTheKeep();
  table.dice = seededDice('keep');
  const joining = [
    { groupId: 'guards', round: 1 },
    { groupId: 'watch', round: null },
  ];
  table.do({ type: 'room.fight', roomId: 'hall', joining });
  const targetIds = [creaturesIn(table.fight)[0].id];
  table.do({ type: 'actor.set', targetIds, changes: { standing: 'surrendered' } });
  const shown = ['guards', 'watch']
    .map((id) => asItStands(resident(id), table.state.fights))
    .map((each) => `${nameAndCount(each)} ${marksOf(each)[0].words}`);
  expect(shown).toEqual(['Guards (3) Fighting', 'Watch (2) Wave']);
});

test('a room’s prepared fight is the first that has not been fought', () => {
  const prep = new Map(['first', 'second'].map((id) => [id, { kind: 'fight', id }]));
  const room = { markdown: ['gone', 'first', 'second'].map(placement).join('\n\n') };
  const planned = (ids) => ids.map((plannedId) => ({ plannedId }));
  const next = (finished, open = []) =>
    preparedFightOf(room, prep, {
      fights: planned(open),
      progress: { fightsFinished: planned(finished) },
    })?.id;
  expect(next([])).toBe('first');
  expect(next(['first'])).toBe('second');
  expect(next(['first', 'second'])).toBeUndefined();
  expect(next(['first'], ['first'])).toBe('first');
});

test('a lone creature called “The …” has no count', () => {
  const words = [
    ['1', 'The Mother'],
    ['1', 'Thug'],
    ['2', 'The Twins'],
  ];
  expect(words.map(([count, name]) => countBefore(count, name))).toEqual(['', '1 ', '2 ']);
});

describe('tokens', () => {
  function crowd() {
    const keep = atTheKeep();
    for (const id of ['guards', 'watch']) keep.edit(id, { roomId: 'hall' });
    keep.edit('priests', { roomId: 'barracks', name: 'The Keepers of the Last Candle' });
    return keep.residents().filter(canMove);
  }

  test('stand side by side in a room that is wide enough', () => {
    const [guards, priests, watch] = layOutTokens(crowd(), 40);
    expect([guards.label, priests.label]).toEqual(['Guards', 'Keepers of the…']);
    expect(watch.top).toBe(guards.top);
    expect(watch.left).toBeGreaterThan(guards.left + guards.width);
  });

  test.each([0.5, 2, 5, 12, 40])('never cover each other at %d pixels to a square', (scale) => {
    const tokens = layOutTokens(crowd(), scale);
    const covered = tokens.filter((one) =>
      tokens.some((other) => one !== other && covers(one, other)),
    );
    expect(tokens).toHaveLength(3);
    expect(covered).toEqual([]);
  });

  test('keep their names in a narrow room, and leave its name and key clear', () => {
    const [guards, , watch] = layOutTokens(crowd(), 11);
    expect([guards, watch].map(({ label, count }) => label + count)).toEqual([
      'Guards×4',
      'Watch×2',
    ]);
    expect([guards.top, watch.top]).toEqual([5.5 * 11 + 12, 5.5 * 11 + 31]);
  });

  test('do not repeat a count that is in the name', () => {
    const keep = atTheKeep();
    keep.edit('guards', { name: '12 goblins' });
    expect(layOutTokens([keep.resident('guards')], 40)[0].label).toBe('goblins');
  });

  test('go by initials from far off', () => {
    expect(layOutTokens(crowd(), 2).map(({ label }) => label)).toEqual(['Gua', 'KLC', 'Wat']);
  });
});
