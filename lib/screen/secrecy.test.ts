import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { findActor } from '@/lib/engine/actors';
import { session } from '@/lib/engine/testing';
import { party } from '@/lib/rulesets/fifth/testing';
import { OPEN_MOVES, SECRET_MOVES } from './testing/moves';
import { watch } from './testing/watch';

function oneOf(moves) {
  return fc.record({
    name: fc.constantFrom(...Object.keys(moves)),
    who: fc.nat(11),
    size: fc.integer({ min: 1, max: 25 }),
  });
}

const script = fc.array(
  fc.record({ secrets: fc.array(oneOf(SECRET_MOVES), { maxLength: 3 }), open: oneOf(OPEN_MOVES) }),
  { maxLength: 25, size: 'max' },
);

/** What players see of it is the same whatever the secrets. */
function startFight({ name, tactics, hidden }) {
  const roster = [
    { id: 'open', creatureId: 'wracker', count: '2', tactics },
    { id: 'masked', creatureId: 'shade', name, alias: 'Shape' },
    { id: 'lurking', creatureId: 'wracker', count: `${hidden}`, visibility: 'hidden' },
  ];
  const table = party().prepare({ kind: 'fight', id: 'quay', name, roster });
  table.start({ Pim: 20, open: 15, Isolde: 10, masked: 5, lurking: 12 }, 'quay');
  return { table, screen: watch(table) };
}

function isHiddenTurn(table) {
  return findActor(table, table.fight.turn).combatant.visibility !== 'shown';
}

/** Plays on to the next turn that players can see. Until then, not even a hero's change shows. */
function playOpenly({ table, screen }, { name, who, size }) {
  const { round } = screen.fight;
  const shown = screen.bytes;
  table.dice = seededDice(size);
  OPEN_MOVES[name](table, who, size);

  const frozen = name.startsWith('next') ? shown : screen.bytes;
  while (isHiddenTurn(table)) {
    table.set('Pim', { tempHp: 1 });
    expect(screen.bytes).toBe(frozen);
    expect(screen.fight.round).toBeGreaterThanOrEqual(round);
    table.set('Pim', { tempHp: 0 });
    table.next();
  }
}

/** Every command that a secret move gives is checked, and not only its last. */
function playSecretly({ table, screen }, { name, who, size }) {
  const { bytes } = screen;
  const { attempt } = table;
  table.attempt = (...input) => {
    const result = attempt(...input);
    expect(screen.bytes).toBe(bytes);
    return result;
  };
  table.dice = seededDice(who);
  SECRET_MOVES[name](table, who, size);
  table.attempt = attempt;
}

test('two fights that differ only in secrets look the same, byte for byte, at every step', () => {
  const property = fc.property(script, (steps) => {
    const plain = startFight({ name: 'Shade', tactics: '', hidden: 0 });
    const secretive = startFight({ name: 'The mayor', tactics: 'Flee when hurt', hidden: 2 });
    for (const { secrets, open } of steps) {
      for (const secret of secrets) playSecretly(secretive, secret);
      playOpenly(plain, open);
      playOpenly(secretive, open);
      expect(secretive.screen.bytes).toBe(plain.screen.bytes);
    }
  });
  fc.assert(property, { seed: 2014, numRuns: 30 });
});

test("an NPC's public face is the same, byte for byte, whatever else is true of them", () => {
  function faceOf(id, secrets) {
    const table = party()
      .prepare({ kind: 'image', id: 'face', name: secrets.name, width: 4, height: 5 })
      .prepare({ kind: 'npc', id: 'kin', name: `${secrets.name} II`, alias: 'Moth' })
      .prepare({ kind: 'npc', id, portraitId: 'face', description: 'Like [[kin]]', ...secrets });
    return watch(table, { subject: { kind: 'npc', npcId: id } });
  }
  const plain = faceOf('plain', { name: 'Greycloak' });
  expect(plain.view.scene).toEqual({
    kind: 'npc',
    name: 'Greycloak',
    description: 'Like Moth',
    imageId: 'face',
  });

  const lines = ['role', 'manner', 'tell', 'wants', 'needs', 'has', 'grievance'];
  const secrets = fc.record({
    ...Object.fromEntries(lines.map((field) => [field, fc.string()])),
    name: fc.constantFrom('Orla Venn', 'The mayor', 'a.*('),
    alias: fc.constant('Greycloak'),
    isAntagonist: fc.boolean(),
    mannerisms: fc.constant(['Counts the exits']),
    creatureId: fc.constantFrom(null, 'shade'),
    standing: fc.constant([{ npcId: 'kin', tie: 'fears' }]),
  });
  const property = fc.property(secrets, (each) => {
    expect(faceOf('orla', each).bytes).toBe(plain.bytes);
  });
  fc.assert(property, { seed: 2014, numRuns: 20 });
});

test('a recap on the screen is the same whatever its draft, its session or its links become', () => {
  function bytesOf(name, markdown) {
    const published = { title: 'Session 1', markdown: 'They met **Greycloak**.', at: name.length };
    const table = party()
      .prepare({ ...session(1), name })
      .prepare({ kind: 'npc', id: 'orla', name })
      .prepare({ kind: 'recap', id: 'recap-night-1', sessionId: 'night-1', markdown, published });
    return watch(table, { subject: { kind: 'recap', sessionId: 'night-1', page: 1 } }).bytes;
  }
  expect(bytesOf('One', '')).toContain('Greycloak');
  expect(bytesOf('Orla Venn', '[[orla]] did it')).toBe(bytesOf('One', ''));
});
