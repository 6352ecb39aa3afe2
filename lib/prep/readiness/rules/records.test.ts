import { describe, expect, test } from 'vitest';
import { settingsSchema } from '../../campaign';
import { findings, night, record } from '../testing/night';

const parts = (list) => list.map(({ key }) => key.split(':')[2]);
const inSlot = (rule, slot, text) => findings(rule, night({ sheet: `## ${slot}\n\n${text}` }));

describe('checks', () => {
  const attempt = { using: 'Dex', dc: 12 };
  const check = (rule, fields) => findings(rule, [record('check', 'plank', fields)]);

  test.each([
    [{ attempt }, ['consequence']],
    [{ attempt, ends: 'at dawn', success: 'They cross' }, ['consequence']],
    [{ attempt, condition: 'Restrained' }, ['end']],
    [{ attempt, failure: 'Orla is warned' }, ['end']],
    [{ attempt, condition: 'Restrained', ends: 'cut free' }, []],
    [{ attempt, damage: '1d6' }, []],
    [{ passive: 13, success: 'They see the wire' }, []],
    [{ attempt, social: { against: 'npc', favourLost: 1 } }, []],
    [{ attempt, social: { against: 'hero' } }, []],
  ])('check-chain: %j lacks %j', (fields, lacks) => {
    expect(parts(check('check-chain', fields))).toEqual(lacks);
  });

  test.each([
    ['- Plank: Dex DC 12', ['consequence']],
    ['- Nets: Str DC 11 or be restrained', ['end']],
    ['| Check | DC | On a failure |\n|-|-|-|\n| Plank | 12 | — |', ['consequence']],
    ['- Plank: Dex DC 12, or fall for 1d6', []],
    ['- Nets: Str DC 11 or be restrained until cut free', []],
    ['The tide turns in round 3.', []],
    ['- DC 13 Con save or poisoned', ['end']],
    ['- DC 12 Perception to spot the net, or be restrained', ['end']],
    ['- Gas: DC 12 Con. On a failure the victim is unconscious', ['end']],
    ['| Check | DC | On a failure |\n|-|-|-|\n| Spot the net | 12 | Restrained |', ['end']],
    ['- DC 12 Medicine shows that the wine was poisoned', []],
    ['- DC 12 Perception: the guard is unconscious, not dead', []],
    ['- DC 10 Insight tells whether she is charmed or frightened', []],
    ['- Calm the frightened horse: DC 12, or it bolts', []],
    ['- Poisoned needle: DC 13 Dex, or take 2d6', []],
    ['- DC 13 Con or stunned, one turn', []],
  ])('check-chain: the line %j lacks %j', (line, lacks) => {
    expect(parts(inSlot('check-chain', 'Numbers', line))).toEqual(lacks);
  });

  test('check-high: over 30, unless there is a reason', () => {
    expect(check('check-high', { save: { using: 'Con', dc: 31 } })).toMatchObject([
      { field: ['save'] },
    ]);
    expect(check('check-high', { passive: 30 })).toEqual([]);
    expect(check('check-high', { passive: 40, reason: 'A god hid it' })).toEqual([]);
    expect(inSlot('check-high', 'Numbers', 'Vault: DC 35')).toHaveLength(1);
    expect(inSlot('check-high', 'Numbers', 'Vault: DC 35, because a god locked it')).toEqual([]);
  });
});

describe('fights', () => {
  const line = { id: 'a', creatureId: 'goblin' };
  const pageOf = { sessionId: 'night1' };
  const fight = (rule, fields) =>
    findings(rule, [record('fight', 'loft', { roster: [line], ...fields })]);

  test.each([
    { waves: [{ id: 'w', roster: [line] }] },
    { terrain: 'Nets halve speed' },
    { roster: [{ ...line, side: 'party' }] },
    { ending: 'They flee at dawn' },
  ])('fight-page: %j wants a page, and earns it', (fields) => {
    expect(parts(fight('fight-page', fields))).toEqual(['wanted']);
    expect(fight('fight-page', { ...fields, pageOf })).toEqual([]);
  });

  test('fight-page: a page with only stat blocks', () => {
    expect(parts(fight('fight-page', { pageOf, markdown: '## Monsters\n\n## Ending\n' }))).toEqual([
      'bare',
    ]);
    expect(fight('fight-page', { pageOf, markdown: '## Ending\n\nThey bargain.' })).toEqual([]);
    expect(fight('fight-page', { rule: 'The floor tilts' })).toEqual([]);
  });

  const FOUR = ['a well', 'stacked barrels', 'a cart', 'a low wall'];
  const map = (...features) =>
    parts(fight('map-prompt', { map: { place: 'a mill yard', features } }));

  test('map-prompt: five or six features, in about fifty words', () => {
    expect(map(...FOUR)).toEqual(['features']);
    expect(map(...FOUR, 'a pond', 'a gate')).toEqual([]);
    expect(map(...FOUR, 'a pond', 'a gate', 'a tree')).toEqual(['features']);
    expect(map(...FOUR, 'wet mud '.repeat(20))).toEqual(['words']);
    expect(fight('map-prompt', {})).toEqual([]);
  });

  test.each(['two guards', 'villagers hauling a net', 'a crowd at the gate'])(
    'map-prompt: %s',
    (each) => {
      expect(map(...FOUR, each)).toEqual(['people']);
    },
  );

  test.each([
    'a guard tower',
    'fishermen’s nets',
    'a statue of a knight',
    'bunks for sailors',
    'a manhole',
  ])('map-prompt: not %s', (each) => expect(map(...FOUR, each)).toEqual([]));

  test.each([
    [{ count: '1 + PCs' }, 1],
    [{ count: 'PCs / 2', floor: 1 }, 1],
    [{ count: 'PCs - 1', floor: 0, ceiling: 5 }, 0],
    [{ count: '1d4 + 1' }, 0],
  ])('roster-bounds: %j raises %i, in a wave too', (fields, raised) => {
    const roster = [{ ...line, ...fields }];
    expect(fight('roster-bounds', { roster })).toHaveLength(raised);
    expect(fight('roster-bounds', { waves: [{ id: 'w', roster }] })).toHaveLength(raised);
  });

  test('roster-empty: a fight or a wave with nobody in it', () => {
    expect(fight('roster-empty', {})).toEqual([]);
    expect(fight('roster-empty', { roster: [] })).toHaveLength(1);
    expect(fight('roster-empty', { roster: [], waves: [{ id: 'w', roster: [line] }] })).toEqual([]);
    expect(fight('roster-empty', { waves: [{ id: 'w' }] })[0].why).toBe('Nobody comes in wave 2.');
  });

  test('roster-bounds: a plain line', () => {
    expect(inSlot('roster-bounds', 'Monsters', '1 + PCs bandits')).toHaveLength(1);
    expect(inSlot('roster-bounds', 'Monsters', '1 + PCs bandits (min 3, max 6)')).toEqual([]);
    expect(inSlot('roster-bounds', 'Monsters', '2 wolves chase the PCs - 30 ft. behind')).toEqual(
      [],
    );
  });

  test.each([
    [3, 1],
    [2, 0],
  ])('reskin-tweaks: %i raise %i', (length, raised) => {
    const tweaks = Array.from({ length }, () => ({ label: 'Waxed', figure: 'ac', value: '15' }));
    const reskin = record('creature', 'drone', { baseId: 'goblin', tweaks });
    expect(findings('reskin-tweaks', [reskin])).toHaveLength(raised);
  });
});

describe('npc-fields', () => {
  const WHOLE = {
    wants: 'her ledger',
    needs: 'sleep',
    has: 'the key',
    description:
      'Ink-black nails. Wet wool, pipe smoke, a voice like a hinge, one grey eye, a limp on the left, salt in her hair.',
    mannerisms: ['taps her pen'],
  };
  const ally = record('npc', 'maud', { standing: [{ npcId: 'orla', tie: 'ally' }] });
  const orla = (fields, other = ally) =>
    findings('npc-fields', [record('npc', 'orla', fields), other]);

  test('a name alone is enough, but not for an antagonist', () => {
    expect(orla({})).toEqual([]);
    expect(parts(orla({ isAntagonist: true }))).toEqual(['grievance']);
    expect(orla({ isAntagonist: true, grievance: 'They sold her oil.' })).toEqual([]);
  });

  test('a page lacks nothing, and standing counts from either side', () => {
    expect(orla(WHOLE)).toEqual([]);
    expect(orla({ ...WHOLE, has: '', mannerisms: [] })[0].why).toContain('“has” and “mannerisms”');
    expect(orla(WHOLE, record('npc', 'maud'))[0].why).toContain('“standing”');
    expect(orla(WHOLE, record('scene', 'boat'))).toEqual([]);
  });

  test('a description is tags', () => {
    const description =
      'She is a tall woman of fifty, with ink on her hands. Her coat is wet, and she smells of smoke.';
    expect(parts(orla({ ...WHOLE, description }))).toEqual(['description']);
  });
});

describe('reward-vague', () => {
  test.each([
    [{ name: 'Some valuables' }, 1],
    [{ name: 'A reward', items: [{ name: 'some treasure', count: 1 }] }, 1],
    [{ name: 'A reward', note: 'from the mayor, in scene 3' }, 1],
    [{ name: 'A reward', withheld: true }, 0],
    [{ name: 'Some valuables', coin: 8000 }, 0],
    [{ name: 'Sundries', note: 'about 80 gp of sundries' }, 0],
    [{ name: 'Thanks', items: [{ name: 'Silver whistle', count: 1 }] }, 0],
  ])('%j raises %i', (fields, raised) => {
    expect(findings('reward-vague', [record('reward', 'loot', fields)])).toHaveLength(raised);
  });

  test.each([
    ['Some valuables in the chest', 1],
    ['The mayor offers a handsome reward.', 1],
    ['A reward from the mayor, in scene 3', 1],
    ['Some loot in B12, on the 2nd floor', 1],
    ['A reward if the 3 thieves hang within 2 days', 1],
    ['Some valuables worth a fair bit', 1],
    ['100 XP and some valuables', 1],
    ['A reward from the mayor, in scene 3: 50 gp', 0],
    ['A reward for each scene, 25 XP', 0],
    ['Some gems, worth 2d6 x 10', 0],
    ['40 gp and some trinkets', 0],
    ['A fitting reward: the deed to the mill', 0],
    ['The mayor offers a reward for the ring, and pays with his horse', 0],
    ['About 80 gp of sundries', 0],
    ['A reward of fifty gold', 0],
    ['A reward, withheld on purpose', 0],
    ['A potion of healing, and some gold thread', 0],
  ])('the line %j raises %i', (line, raised) => {
    expect(inSlot('reward-vague', 'Rewards', `- ${line}`)).toHaveLength(raised);
  });
});

describe('fact-routes', () => {
  const fact = (vias, fields = {}, given = {}) => {
    const routes = vias.map((viaId, index) => ({ id: `r${index}`, viaId }));
    const crew = record('fact', 'crew', { critical: true, routes, ...fields });
    return findings('fact-routes', [crew, record('npc', 'orla'), record('scene', 'boat')], given);
  };

  test('a critical fact wants two routes that exist, or three by setting', () => {
    expect(fact(['orla'])).toHaveLength(1);
    expect(fact(['orla', 'gone'])).toHaveLength(1);
    expect(fact(['orla', 'boat'])).toEqual([]);
    expect(
      fact(['orla', 'boat'], {}, { settings: settingsSchema.parse({ routesPerFact: 3 }) }),
    ).toHaveLength(1);
  });

  test('not one that is optional, or already learned', () => {
    expect(fact([], { critical: false })).toEqual([]);
    expect(fact([], {}, { learnedIds: new Set(['crew']) })).toEqual([]);
  });
});

describe('arc-open', () => {
  const answers = (...questions) => questions.map((question) => ({ question, answer: 'So.' }));
  const open = (...records) =>
    findings('arc-open', records).map((each) => `${each.recordId} ${each.where}`);
  const fight = record('fight', 'loft', { pageOf: { sessionId: 'night2' } });
  const later = [fight, ...night({ number: 2 }), ...night({ number: 3, isFinale: true })];

  test('each question on the night where it falls due', () => {
    expect(open(...night({}), ...later)).toEqual([
      'night1 Premise',
      'night1 The truth',
      'night2 Failure',
      'night3 Endings',
    ]);
  });

  test('an earlier answer counts', () => {
    expect(
      open(...night({ arc: answers('Premise', 'The truth', 'Failure', 'Endings') }), ...later),
    ).toEqual([]);
  });
});
