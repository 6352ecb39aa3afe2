import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { party as tinyParty, session } from '@/lib/engine/testing';
import { party, react, SHEET, use } from '@/lib/rulesets/fifth/testing';
import { company } from '@/lib/rulesets/oddwater/testing';
import { draftRecap } from './draft-recap';
import { kindsAmong } from './fight-words';

const kinds = kindsAmong(['Wracker', 'Shade', 'Toad', 'Ogre', 'Rat'].map((name) => ({ name })));
const start = (number) => ({ type: 'session.start', sessionId: `night-${number}` });
const end = (number) => ({ type: 'session.end', sessionId: `night-${number}` });
const tick = (sceneId, ticked = true) => ({ type: 'scene.tick', sceneId, ticked });

function draft(table, number = 1) {
  const { prep, history } = table;
  return draftRecap({ sessionId: `night-${number}`, table, prep, history, kinds });
}

const lines = (table, number = 1) => draft(table, number).trim().split('\n\n');

function withNights(table, sheet = '') {
  const page = { kind: 'page', sessionId: 'night-1' };
  table.dice = seededDice(1);
  return table
    .prepare(session(1))
    .prepare({ ...session(2), oneSheetId: 'other' })
    .prepare({ ...page, id: 'sheet', role: 'one-sheet', markdown: sheet })
    .prepare({ ...page, id: 'read', role: 'prep-read', markdown: '' });
}

/** One night, which players see the same way whether or not it has secrets. */
function playNight(hasSecrets) {
  const secret = (value, otherwise) => (hasSecrets ? value : otherwise);
  const table = withNights(party());
  const secretly = (...commands) => hasSecrets && commands.forEach((each) => table.do(each));
  const stranger = secret({ name: 'Orla Venn', alias: 'Greycloak' }, { name: 'Greycloak' });
  const lurkers = { id: 'lurking', creatureId: 'shade', count: '2', visibility: 'hidden' };
  [
    { kind: 'scene', id: 'quay', name: 'The quay', note: secret('It is a trap', '') },
    { kind: 'scene', id: 'tea', name: `Tea with ${secret('Orla', 'Greycloak')}` },
    { kind: 'scene', id: 'crypt', name: 'The crypt' },
    { kind: 'npc', id: 'orla', ...stranger, wants: secret('Revenge', '') },
    { kind: 'npc', id: 'spy', name: 'The spy' },
    { kind: 'fact', id: 'bell', name: 'The bell is hollow', note: secret('Pearls inside', '') },
    { kind: 'fact', id: 'heir', name: 'Pim is the heir' },
    { kind: 'thread', id: 'boat', name: 'Return the boat', type: 'promise', note: secret('!', '') },
    { kind: 'check', id: 'lock', name: 'A false lock', attempt: { using: 'Dex', dc: 17 } },
    { kind: 'reward', id: 'pay', name: secret('The traitor’s bribe', 'Pay'), xp: 50, coin: 1800 },
    { kind: 'reward', id: 'slip', name: 'A slip', coin: 5 },
    { kind: 'reward', id: 'crown', name: 'The crown', coin: 9, withheld: true },
    {
      kind: 'fight',
      id: 'ambush',
      name: secret('The mayor shows his hand', 'A fight'),
      roster: [
        { id: 'open', creatureId: 'wracker', count: '2' },
        {
          id: 'masked',
          creatureId: 'shade',
          ...secret({ name: 'Mayor Crane', alias: 'Tall figure' }, { name: 'Tall figure' }),
        },
        ...secret([lurkers], []),
      ],
      waves: secret([{ id: 'late', roster: [{ id: 'more', creatureId: 'shade' }] }], []),
    },
  ].forEach((record) => table.prepare(record));

  table.do(start(1));
  table.do(tick('quay'));
  secretly(tick('crypt'), tick('crypt', false));
  secretly({
    type: 'check.run',
    checkId: 'lock',
    step: 'attempt',
    rollers: [{ id: table.id('Pim') }],
  });
  table.start({ Pim: 20, Isolde: 15, open: 10, masked: 5 }, 'ambush');
  const idsOf = (test) => table.fight.combatants.filter(test).map(({ id }) => id);
  const slay = (targetIds) => ({ type: 'actor.damage', targetIds, amount: '999' });
  secretly(slay(idsOf(({ visibility }) => visibility === 'hidden').slice(1)));
  table.do(slay(idsOf(({ name }) => name === 'Wracker')));
  table.damage('Pim', 999);
  table.set(secret('Mayor Crane', 'Tall figure'), { standing: 'fled' });
  table.do({ type: 'fight.end' });

  table.do({ type: 'npc.meet', npcId: 'orla' });
  secretly({ type: 'npc.meet', npcId: 'spy' }, { type: 'npc.meet', npcId: 'spy', met: false });
  table.do(tick('tea'));
  table.do({ type: 'fact.learn', factId: 'bell' });
  secretly(
    { type: 'fact.learn', factId: 'heir' },
    { type: 'fact.learn', factId: 'heir', learned: false },
  );
  table.do({ type: 'thread.settle', threadId: 'boat' });
  table.do({ type: 'reward.grant', rewardId: 'pay', heroIds: table.ids('Pim', 'Isolde') });
  secretly({ type: 'reward.grant', rewardId: 'slip' });
  secretly({ type: 'ledger.reverse', receiptId: table.receipts.at(-1).id, topic: 'reward:slip' });
  secretly({ type: 'fight.add', creature: 'shade' });
  table.do(end(1));
  return table;
}

test('a night is told in its order', () => {
  expect(lines(playNight(false))).toEqual([
    'Pim and Isolde were there.',
    'It began with *The quay*.',
    'The party fought two Wrackers and a Tall figure. The Wrackers went down. The Tall figure fled.',
    'Pim fell.',
    'They met [[orla|Greycloak]].',
    'Then came *Tea with Greycloak*.',
    'They learned that the bell is hollow.',
    'A promise was settled: Return the boat.',
    '## Rewards',
    'Pim and Isolde each earned 50 XP.',
    'The party came away with 18 gp.',
  ]);
});

test('two nights that differ only in secrets have the same draft, byte for byte', () => {
  expect(draft(playNight(true))).toBe(draft(playNight(false)));
});

test('a night played on paper is told from its sheet and its wrap-up', () => {
  const table = withNights(party(), '## Scenes\n\n![[gate]]\n\n![[mill]]\n')
    .prepare({ kind: 'scene', id: 'gate', name: 'Who goes there?' })
    .prepare({ kind: 'scene', id: 'mill', name: 'The mill' })
    .prepare({ kind: 'scene', id: 'far', name: 'Another night’s' })
    .prepare({ kind: 'fact', id: 'bees', name: 'Bees hate *smoke*' });
  const sessionId = 'night-1';
  table.do({ ...end(1), cameIds: table.ids('Isolde') });
  table.do({ type: 'fact.learn', factId: 'bees', sessionId });
  for (const id of ['gate', 'far']) table.do(tick(id));
  const prize = { items: [{ name: 'Potion of healing', count: 2 }] };
  table.do({ type: 'ledger.gain', name: 'Loot', prize, sessionId });
  expect(lines(table)).toEqual([
    'Isolde was there.',
    'It began with *Who goes there?*',
    'They learned something new: Bees hate \\*smoke\\*.',
    '## Rewards',
    'The party came away with two Potions of healing.',
  ]);
  expect(draft(table, 2)).toBe('');
});

test('a fight over two nights is told in two parts, and the first stays as it was', () => {
  const table = withNights(tinyParty());
  table.do(start(1));
  table.start({ Pim: 20, Isolde: 10 });
  table.add('ogre', 15);
  table.add('rat', 5);
  table.damage('Rat', 99);
  const fightId = table.fight.id;
  const whileOnTheTable = draft(table);
  table.do(end(1));
  table.do(start(2));
  table.do({ type: 'fight.resume', fightId });
  table.do({ type: 'fight.pause' });
  table.do({ type: 'fight.resume', fightId });
  table.damage('Ogre', 99);
  table.do({ type: 'fight.end' });

  expect(draft(table)).toBe(whileOnTheTable);
  expect(lines(table, 1).slice(1)).toEqual([
    'The party fought an Ogre and a Rat. The Rat went down. The fight was not over when the night ended.',
  ]);
  expect(lines(table, 2).slice(1)).toEqual([
    'The party took up last time’s fight against an Ogre, and won.',
  ]);
});

test('scenes and meetings that follow one another share a sentence', () => {
  const table = withNights(party());
  table.do(start(1));
  for (const id of ['A', 'B', 'C']) table.prepare({ kind: 'scene', id, name: id }).do(tick(id));
  for (const id of ['Ada', 'Bo', 'Cy']) {
    table.prepare({ kind: 'npc', id, name: id }).do({ type: 'npc.meet', npcId: id });
  }
  expect(lines(table).slice(1)).toEqual([
    'It began with *A*. Then came *B* and *C*.',
    'They met [[Ada|Ada]], [[Bo|Bo]] and [[Cy|Cy]].',
  ]);
});

test('a scene belongs to the night that played it, and is dropped once deleted', () => {
  const table = withNights(party(), '![[gate]]').prepare({
    kind: 'scene',
    id: 'gate',
    name: 'Gate',
  });
  table.do(start(2));
  table.do(tick('gate'));
  expect([draft(table, 1), lines(table, 2).at(-1)]).toEqual(['', 'It began with *Gate*.']);
  table.prep.delete('gate');
  expect(lines(table, 2)).toEqual(['Pim and Isolde were there.']);
});

test('an Oddwater battle and its spoils are told in that game’s words', () => {
  const table = withNights(company());
  table.do(start(1));
  table.battle([{}, { id: 'gran', name: 'Granny Silt' }]);
  const fightId = table.fight.id;
  table.damage('Toad', 999);
  table.damage('Granny Silt', 999);
  table.do({ type: 'fight.end' });
  table.do({ type: 'fight.pay', fightId });
  expect(lines(table)).toEqual([
    'Maud and Finch were there.',
    'The Company fought a Toad and Granny Silt, and won.',
    '## Rewards',
    `Maud and Finch each earned ${table.xp('Maud')} XP.`,
    `The Company came away with ${table.gold} gold.`,
  ]);
});

test.each([
  [{ name: 'Oarling' }, 'an Oarling'],
  [{ name: 'Mud Tare' }, 'a Mud Tare'],
  [{ name: 'Grik', isProperName: true }, 'Grik'],
  [{ name: 'Captain Marrow' }, 'Captain Marrow'],
])('one creature of the campaign’s own, %o, is “%s”', (naming, words) => {
  const table = withNights(company());
  table.prepare({ kind: 'creature', id: 'own', baseId: 'toad', ...naming });
  table.do(start(1));
  table.battle([
    { id: 'own', name: naming.name },
    { id: 'pru', name: 'Prudence Tare' },
  ]);
  table.do({ type: 'fight.end' });
  expect(lines(table)[1]).toBe(`The Company fought ${words} and Prudence Tare.`);
});

test('a death that a reaction turned aside is not told', () => {
  const table = withNights(party());
  table.do(start(1));
  const changes = { sheet: { ...SHEET, maxHp: 3 } };
  table.do({ type: 'hero.edit', heroId: table.id('Pim'), changes });
  table.start({ Pim: 5, Isolde: 10 });
  table.add('wracker', 15);
  use(table.rolling(15, 6), 'Wracker', 'Spear', ['Pim']);
  expect(lines(table)).toContain('Pim fell.');
  react(table, 'miss');
  expect(draft(table)).not.toMatch(/fell|brought back/);
});
