import { describe, expect, test } from 'vitest';
import { draftOf, tryDraft } from '@/lib/engine/reskin/draft';
import { blankBlock, buildCreature, calledBy } from '@/lib/engine/reskin/own-creature';
import { rulesProblem } from '@/lib/prep/record-problem';
import { creatureSchema } from '@/lib/prep/records/creature';
import { fifth } from './fifth/rules';
import { OUR_CREATURES, ourCreature } from './oddwater/bestiary';
import { oddwater } from './oddwater/rules';
import { foeNumbers } from './oddwater/scaling';
import { TIER_IDS } from './oddwater/tiers';

const own = (fields) =>
  creatureSchema.parse({ kind: 'creature', id: 'own', name: 'Wickling', baseId: 'any', ...fields });
const tweak = (figure, value) => ({ label: 'Waxen', figure, value });

describe.each([fifth, oddwater])('$name', (rules) => {
  const base = blankBlock(rules, 'Toad');

  test('AC and HP are tweaked, and each says what it was', () => {
    const record = own({ tweaks: [tweak('ac', 15), tweak('hp', '30')] });
    const { block, tweaks } = buildCreature(rules, record, base);
    const summary = { id: 'own', name: 'Wickling', ac: 15, maxHp: 30 };
    expect(rules.describeCreature(block)).toMatchObject(summary);
    expect(tweaks).toEqual([
      { label: 'Waxen', name: 'AC', from: '10', to: '15' },
      { label: 'Waxen', name: 'HP', from: '10', to: '30' },
    ]);
  });

  test.each([
    ['ac', 'lots', 'Waxen: AC is a whole number from 0 to 99.'],
    ['hp', '0', 'Waxen: HP is a whole number from 1 to 9,999.'],
    ['hp', '2.5', 'Waxen: HP is a whole number from 1 to 9,999.'],
    ['toHit', '5', 'goes up or down: write +2 or -1.'],
    ['damageType', 'custard', 'Waxen: A damage type is one of: '],
    ['trait', '', 'Waxen: Say what the trait does.'],
    ['luck', '3', 'Waxen: "luck" cannot be tweaked. These can: ac, hp, '],
  ])('%s cannot be "%s"', (figure, value, problem) => {
    expect(rulesProblem(own({ tweaks: [tweak(figure, value)] }), rules)).toContain(problem);
  });

  test('a creature needs a base, or a block that fits the rules', () => {
    expect(rulesProblem(own({ baseId: null }), rules)).toContain('needs one to reskin');
    expect(rulesProblem(own({ baseId: null, block: {} }), rules)).toContain('Its stat block: ');
    expect(buildCreature(rules, own({}), undefined)).toBeUndefined();
  });
});

describe('the form for a creature from scratch', () => {
  const rules = oddwater;
  const bite = { id: 'bite', name: 'Bite', weight: 3, status: { name: 'Poison', chance: 30 } };
  const roar = { id: 'roar', name: 'Roar', timing: { turn: 2, every: 3 } };
  const traits = { attacks: 2, regeneration: 4, gold: 9, immunities: ['fire', 'Goat'] };
  function fromScratch(changes) {
    const draft = draftOf(rules, own({ baseId: null }));
    const block = { ...draft.block, ...traits, actions: [bite, roar], ...changes };
    return tryDraft(rules, { ...draft, block });
  }

  test('keeps all that a creature can have, under its own name, and it scales by tier', () => {
    const { creature } = fromScratch({});
    expect(buildCreature(rules, draftOf(rules, creature), undefined).block).toMatchObject({
      ...traits,
      name: 'Wickling',
      isImprovised: false,
      actions: [bite, roar],
    });
  });

  test('a slip in the form is named', () => {
    expect(fromScratch({ hp: NaN }).problem).toContain('HP must be a whole number from 1 to');
    expect(fromScratch({ actions: [{ ...bite, name: ' ' }] }).problem).toContain('a name');
    expect(fromScratch({ actions: [{ ...bite, dice: 'lots' }] }).problem).toMatch(/lots|dice/i);
  });
});

test('rules that have no use for changes refuse them', () => {
  expect(rulesProblem(own({ changes: { ac: 12 } }), oddwater)).toContain('by tweaks alone');
});

test('tweaked HP holds in 5e even where hit points are rolled', () => {
  const base = { ...blankBlock(fifth, 'Toad'), hitDice: '3d6' };
  const { block } = buildCreature(fifth, own({ tweaks: [tweak('hp', 30)] }), base);
  expect(fifth.describeCreature(block).hpDice).toBe('30');
});

test("a roster's name renames the text, and an NPC's takes no article", () => {
  const base = { ...blankBlock(fifth, 'Toad'), traits: [{ name: 'Hop', text: 'The toad hops.' }] };
  const textAs = (name) => calledBy(fifth, base, name, [{ name: 'Hob' }]).traits[0].text;
  expect(['', 'Toad', 'Croaker', 'Hob'].map(textAs)).toEqual([
    'The toad hops.',
    'The toad hops.',
    'The Croaker hops.',
    'Hob hops.',
  ]);
});

test('every Oddwater reskin has the numbers of its base at every tier', () => {
  for (const base of OUR_CREATURES) {
    const { block } = buildCreature(oddwater, own({}), base);
    for (const tier of TIER_IDS) {
      const fielded = oddwater.check('creature', { ...block, tier });
      expect(foeNumbers(fielded), base.name).toEqual(foeNumbers(base, tier));
    }
  }
});

test('an Oddwater tweak holds at every tier, whatever the base overrides', () => {
  const overrides = [{ tiers: ['expert'], ac: 2, attacks: 3 }];
  const base = { ...ourCreature('giant-spider'), overrides };
  const { block } = buildCreature(oddwater, own({ tweaks: [tweak('ac', 20)] }), base);
  expect(foeNumbers(block, 'expert')).toMatchObject({ ac: 31, attacks: 3 });
});

test('an Oddwater reskin drops the fiction of its base, and one from scratch keeps its own', () => {
  const base = { ...blankBlock(oddwater, 'Toad'), text: 'A felled stump.' };
  const textOf = (fields) => buildCreature(oddwater, own(fields), base).block.text;
  expect([textOf({}), textOf({ fiction: 'All wax.' })]).toEqual(['', '']);
  expect(textOf({ baseId: null, block: base })).toBe('A felled stump.');
});
