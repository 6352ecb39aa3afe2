import { readFileSync } from 'node:fs';
import { seededDice } from '../../../../dice';
import { RULE_SETS } from '../../../../rulesets/registry';
import { warren } from '../../../testing/warren';
import { rollingLevel } from '../../preview/rolling-level';
import { starterDealer } from '../dealer';

/** For each rule set, its denizens and the creatures of its library. */
export const SUPPLIES = Object.fromEntries(
  await Promise.all(
    RULE_SETS.map(async (rules) => {
      const library = JSON.parse(readFileSync(`generated/library/${rules.id}.json`, 'utf8'));
      const creatures = library.creatures.map(rules.describeCreature);
      return [rules.id, { rules, creatures, denizens: await rules.loadDenizens() }];
    }),
  ),
);

export const now = (name: string, detail = '') => ({ aspect: 'nature', name, detail });
export const once = (name: string, detail = '') => ({ aspect: 'purpose', name, detail });

function counter() {
  let made = 0;
  return () => `made${(made += 1)}`;
}

export function orderOf({ ruleSet = 'fifth', seed = 1, ...fields } = {}) {
  return {
    ...SUPPLIES[ruleSet],
    ...{ name: 'The crypt', tags: [], depth: 1, neighbours: [], barredIds: new Set() },
    ...{ dice: seededDice(seed), newId: counter(), ...fields },
  };
}

/** One press of Roll on 40 rooms in four sections that have no tables. `more` is the prep so far. */
export function firstPress({ ruleSet = 'fifth', tags = [], depth = 1, seed = 1, more = [] }) {
  const { rules, creatures, denizens } = SUPPLIES[ruleSet];
  const bare = [0, 1, 2, 3].map((n) => ({ id: `s${n}`, monstersId: null, dressingId: null }));
  const { kit, level, prep } = warren({
    ...{ weights: [1, 1, 1, 1], treasure: null, seed },
    more: [...bare, ...more, { id: 'level', tags, depth }],
  });
  const findTable = (id: string) => prep.get(id);
  const dealer = starterDealer({ ...kit, denizens, creatures, findTable });
  const creatureName = (id: string) => creatures.find((each) => each.id === id)?.name;
  const creatureXp = (id: string) => creatures.find((each) => each.id === id)?.xp ?? 0;
  const { changes, problems } = rollingLevel(
    { ...kit, rules, ruleSettings: {}, creatureName, creatureXp },
    level,
    dealer.tablesFor,
  );
  const records = changes.map(({ after }) => after);
  const ofKind = (wanted: string) => records.filter(({ kind }) => kind === wanted);
  const [stocking] = ofKind('stocking');
  return { dealer, site: kit.site, changes, records, problems, stocking, ofKind };
}
