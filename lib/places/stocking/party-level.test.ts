import { expect, test } from 'vitest';
import { findRuleSet } from '../../rulesets/registry';
import { warren } from '../testing/warren';
import { atDepth, depthOf } from './budget';
import { partyLevel } from './party-level';

const hero = (level, fields = {}) => ({ sheet: { level }, companion: null, ...fields });
const rules = { ...findRuleSet('fifth'), describeHero: (sheet) => sheet };

test('a party’s level is the mean of its own heroes, here tonight or not', () => {
  const others = [{ fallen: true }, { inReserve: true }, { companion: { share: 50 } }];
  const uncounted = others.map((fields) => hero(20, fields));
  const heroes = [hero(3), hero(3), hero(5, { absent: true }), ...uncounted];
  expect(partyLevel({ heroes }, rules)).toBe(4);
  expect(partyLevel({ heroes: uncounted }, rules)).toBeNull();
});

test('a level with no depth is one deeper than the level above', () => {
  const { site, level } = warren();
  const levels = [null, 5, null, null, 2].map((depth, id) => ({ ...level, id: `l${id}`, depth }));
  expect(levels.map((each) => depthOf({ ...site, levels }, each))).toEqual([1, 5, 6, 7, 2]);
});

test('going deeper drops a total that the depth rolled, and keeps one that the GM chose', () => {
  const rolled = { ...warren().level, treasure: 30, treasureWorking: '10 × 1d6 (3) = 30' };
  expect(atDepth(rolled, 3)).toEqual({ depth: 3, treasure: null, treasureWorking: '' });
  expect(atDepth({ ...rolled, treasure: 32 }, 3)).toEqual({ depth: 3 });
  expect(atDepth({ ...rolled, treasureDice: '10 * 1d6' }, 3)).toEqual({ depth: 3 });
});
