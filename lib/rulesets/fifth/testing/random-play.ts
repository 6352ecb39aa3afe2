import { expect } from 'vitest';
import { everyoneWith } from '@/lib/engine/actors';
import { byTheRules, chooser } from '@/lib/engine/testing/chooser';
import { BESTIARY } from '.';
import { latestIn } from '../combat/latest';
import { countersOf } from '../counters';
import { notesOn } from '../effects/borne';
import { isConcentratingOn } from '../effects/concentration';
import { SPELL_RULES } from '../spells/spell-book';
import { ACTION_LISTS } from '../terms';

const LASTING = SPELL_RULES.filter((rule) => rule.effect ?? rule.summons ?? rule.area);

export function randomDeed(table, actorId, targetId, creatureIds = Object.keys(BESTIARY)) {
  const { pick } = chooser(table.dice);
  const creatureId = pick(creatureIds);
  const aimed = { actorId, targetIds: pick([[targetId], [targetId, actorId]]), overrule: true };
  const casting = { type: 'cast', ...aimed, creature: { creatureId } };
  const deedId = latestIn(table.state)?.deed.id ?? '';
  const reaction = {
    type: 'react',
    deedId,
    reactorId: actorId,
    kind: pick(['miss', 'halve', 'shield', 'counter']),
  };
  return pick([
    { type: 'act', ...aimed, action: table.dice(6) - 1 },
    { type: 'act', ...aimed, action: 0, list: pick(ACTION_LISTS) },
    { ...casting, spell: pick(SPELL_RULES).name },
    { ...casting, spell: pick(LASTING).name },
    { ...casting, spell: pick(['polymorph', 'conjure animals', 'conjure elemental']) },
    { type: 'transform', targetIds: [actorId], creatureId: pick([creatureId, null]) },
    reaction,
    reaction,
  ]);
}

export function expectSoundMagic(table) {
  for (const { vitals } of everyoneWith(table, table.fight)) {
    if (vitals.shape) expect(vitals.hp).toBeGreaterThan(0);
    for (const condition of vitals.conditions) {
      const { sustainedBy } = notesOn(condition);
      if (sustainedBy) expect(isConcentratingOn(table, condition.sourceId, sustainedBy)).toBe(true);
    }
  }
}

/** Whatever else a GM may do under these rules, in a fight or out of one. */
export function randomRuling(table, creatureIds) {
  const { dice } = table;
  const { pick, idFrom, maybe, someOf, oneIn } = chooser(dice);
  const everyone = everyoneWith(table, table.fight);
  const [actor, targetIds] = [pick(everyone), someOf([1, 2, 3]).map(() => idFrom(everyone))];
  const actorId = actor?.id ?? 'none';
  const { heroes } = table.state.party;
  const heroId =
    heroes.find(({ vitals, fallen }) => vitals.hp === 0 && !fallen)?.id ?? idFrom(heroes);
  const latest = latestIn(table.state);
  const blow = pick(latest?.blows);
  const aimed = { actorId, targetIds, overrule: oneIn(2), total: pick([undefined, dice(25)]) };
  const edge = pick(['advantage', 'normal', 'disadvantage']);
  const creature = { creatureId: pick(creatureIds), count: dice(2) };
  const key = pick(actor && countersOf(actor))?.key ?? 'none';
  const reaction = {
    type: 'react',
    deedId: latest?.deed.id ?? '',
    blow: blow?.key,
    reactorId: maybe(blow?.targetId),
    kind: pick(['miss', 'halve', 'shield', 'counter']),
  };
  if (blow && oneIn(3)) return byTheRules(reaction);

  return byTheRules(
    pick([
      { type: 'act', ...aimed, edge, action: dice(3) - 1, choice: maybe(dice(2) - 1) },
      { type: 'act', ...aimed, list: 'legendaryActions', action: dice(3) - 1 },
      { type: 'act', ...aimed, list: pick(ACTION_LISTS), action: dice(2) - 1 },
      { type: 'cast', ...aimed, spell: pick(SPELL_RULES).name, slot: maybe(dice(9)), creature },
      { type: 'cast', ...aimed, spell: pick(LASTING).name, again: oneIn(3), dc: maybe(15) },
      { type: 'summon', actorId, ...creature, afterwards: pick(['stay', 'vanish', 'turnHostile']) },
      {
        type: 'area',
        targetIds: [actorId, heroId],
        amount: '2d6 fire',
        ability: 'dex',
        dc: 13,
        condition: maybe('Prone'),
      },
      {
        type: 'effect',
        targetIds: [heroId],
        effect: { name: 'Hexed', ac: -2 },
        sourceId: actorId,
        concentration: oneIn(2),
      },
      { type: 'setCounter', actorId, key, left: dice(3) - 1 },
      { type: 'setExhaustion', actorId, level: dice(7) - 1 },
      { type: 'setDeathSaves', actorId: heroId, successes: dice(4) - 1, failures: dice(4) - 1 },
      { type: 'deathSave', actorId: heroId },
      pick([{ type: 'shortRest', healing: [{ heroId, amount: dice(9) }] }, { type: 'longRest' }]),
    ]),
  );
}
