import { describe, expect, test } from 'vitest';
import { atTheKeep } from '@/lib/engine/places/testing/at-the-keep';
import { findSite } from '@/lib/places/site';
import { stepsFrom } from './exits-for-groups';
import { farJoiners, nearJoiners } from './fight/joiners';
import { canMove, hearersOf, nameAndCount, roundWords } from './group-words';
import { newsBetween } from './news';
import { covers, layOutTokens } from './tokens/token-layout';

const siteOf = (keep) => findSite(keep.table.prep, 'keep');

describe('the news of a step', () => {
  function newsOf(keep, step) {
    const glimpse = () => ({
      residents: keep.residents(),
      partyRoomId: keep.site().partyRoomId,
      hasAlarm: keep.site().alarm !== null,
      minutes: keep.table.state.clock.minutes,
    });
    const before = glimpse();
    step();
    return newsBetween(before, glimpse());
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
    expect(newsOf(keep, keep.pass)).toEqual(['Nobody has moved']);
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
    'Sleeper there',
    'Watch coming, next door',
    'Guards has no way there',
  ]);
  expect(doings('kitchen')).toContain('Watch with the party');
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

  test('stand on both sides of the key in a narrow room', () => {
    const [guards, , watch] = layOutTokens(crowd(), 10);
    const keyTop = 5.5 * 10;
    expect([guards.top - keyTop, watch.top - keyTop]).toEqual([13, -37]);
  });

  test('go by initials from far off', () => {
    expect(layOutTokens(crowd(), 2).map(({ label }) => label)).toEqual(['Gua', 'KOT', 'Wat']);
  });
});
