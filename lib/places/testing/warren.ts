import { seededDice } from '../../dice';
import { untouchedSite } from '../../engine/state/site';
import { PLAIN_COINS } from '../../prep/campaign';
import { recordSchema } from '../../prep/records';
import { findRuleSet } from '../../rulesets/registry';
import { findSite } from '../site';

/** A table with one row for each face of its die. */
export function tableOf(id: string, rows: object[]) {
  const numbered = rows.map((row, place) => ({
    id: `r${place}`,
    from: place + 1,
    to: place + 1,
    ...row,
  }));
  return { kind: 'randomTable', id, name: id, dice: `d${rows.length}`, rows: numbered };
}

export const some = (creatureId: string, count = '1') => ({
  creatures: [{ id: 'line', creatureId, count }],
});

/** One level of unjoined rooms `r0`, `r1`..., dealt in turn to the sections `s0`, `s1`... */
export function warren({ rooms = 40, weights = [1], treasure = 35, seed = 1, more = [] } = {}) {
  const siteId = 'warren';
  const tables = { monstersId: 'monsters', dressingId: 'dressing' };
  const records = [
    { kind: 'site', id: siteId, name: 'The warren' },
    { kind: 'level', id: 'level', siteId, name: 'Level 1', treasure },
    ...weights.map((weight, number) => ({
      ...{ kind: 'section', id: `s${number}`, siteId, levelId: 'level', name: `Part ${number}` },
      ...{ number, weight, ...tables },
    })),
    ...Array.from({ length: rooms }, (_, place) => ({
      ...{ kind: 'room', id: `r${place}`, siteId, sectionId: `s${place % weights.length}` },
      ...{ key: place + 1, name: 'A room' },
    })),
    tableOf('monsters', [some('rat', '2d4'), { ...some('ogre'), treasure: '1000 + d6' }]),
    tableOf('dressing', [
      { text: 'Nothing' },
      { text: 'd4 * 1 pots' },
      { text: 'A *loose* [[slab]]' },
    ]),
  ];
  const prep = new Map(records.map((record) => [record.id, recordSchema.parse(record)]));
  // A record in `more` is laid over the one with its id.
  for (const fields of more) {
    prep.set(fields.id, recordSchema.parse({ ...prep.get(fields.id), ...fields }));
  }
  let made = 0;
  const site = findSite(prep, siteId);
  const kit = {
    site,
    prep,
    state: untouchedSite(siteId),
    rules: findRuleSet('fifth'),
    coins: PLAIN_COINS,
    dice: seededDice(seed),
    newId: () => `new${seed}-${(made += 1)}`,
    creatureName: (id: string) => ({ rat: 'Rat', ogre: 'Ogre' })[id],
  };
  return { kit, site, prep, level: site.levels[0] };
}

export function hoardIn(roomId: string, worth: number) {
  const lines = [{ type: 'gear', name: 'A crown', worth }];
  return { kind: 'hoard', id: `hoard-${roomId}`, siteId: 'warren', roomId, name: 'Regalia', lines };
}
