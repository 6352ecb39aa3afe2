import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { everyoneWith } from '@/lib/engine/actors';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { randomCommand, randomPrep } from '@/lib/engine/testing/random-commands';
import { latestIn } from './combat/latest';
import { notesOn } from './effects/borne';
import { isConcentratingOn } from './effects/concentration';
import { SPELL_RULES } from './spells/spell-book';
import { ACTION_LISTS } from './terms';
import { BESTIARY, party, SHEET } from './testing';

const LASTING = SPELL_RULES.filter((rule) => rule.effect ?? rule.summons ?? rule.area);

function randomDeed(table, actorId, targetId) {
  const pick = (list) => list[table.dice(list.length) - 1];
  const creatureId = pick(Object.keys(BESTIARY));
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

function expectSoundMagic(table) {
  for (const { vitals, maxHp } of everyoneWith(table, table.fight)) {
    expect(vitals.hp).toBeLessThanOrEqual(maxHp);
    if (vitals.shape) expect(vitals.hp).toBeGreaterThan(0);
    for (const condition of vitals.conditions) {
      const { sustainedBy } = notesOn(condition);
      if (sustainedBy) expect(isConcentratingOn(table, condition.sourceId, sustainedBy)).toBe(true);
    }
  }
}

test.each(['players', 'app'])('random play keeps the table sound (%s roll)', (heroRolls) => {
  const done = { all: 0, reactions: 0 };
  for (let seed = 0; seed < 4; seed++) {
    const table = party({ heroRolls });
    const props = {
      creatureIds: ['wracker', 'wyrm', 'hexer', 'mossback'],
      sheet: SHEET,
      blow: (...ids) => randomDeed(table, ...ids),
    };
    table.dice = seededDice(seed);
    for (const record of randomPrep(props)) table.prepare(record);

    for (let step = 0; step < 200; step++) {
      const ids = table.fight?.combatants.map(({ id }) => id) ?? [];
      const someone = () => ids[table.dice(ids.length) - 1];
      const command =
        ids.length > 0 && table.dice(2) === 1
          ? { type: 'rules', command: props.blow(someone(), someone()) }
          : randomCommand(table.state, table.history, props, table.dice);
      if (!table.attempt(command).ok) continue;
      done.all += 1;
      if (command.command?.type === 'react') done.reactions += 1;
      expectSoundTable(table.state, table.history);
      expectSoundMagic(table);
    }
  }
  expect(done.all).toBeGreaterThan(400);
  expect(done.reactions).toBeGreaterThan(5);
});
