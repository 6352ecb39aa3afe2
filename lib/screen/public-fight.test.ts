import { describe, expect, test } from 'vitest';
import { party, skirmish } from '@/lib/engine/testing';
import {
  BESTIARY,
  cast,
  facing,
  order,
  party as heroes,
  react,
  use,
} from '@/lib/rulesets/fifth/testing';
import { publicConditions } from './public-fight';
import { watch } from './testing/watch';

test.each([
  [0, 'unhurt'],
  [1, 'hurt'],
  [9, 'hurt'],
  [10, 'bloodied'],
  [20, 'down'],
])('a foe of 20 HP that has lost %i is %s', (amount, band) => {
  const table = skirmish();
  table.damage('Ogre', amount);
  expect(watch(table).fight.order[1].health).toEqual({ kind: 'band', band });
});

test.each([
  ['exact', { kind: 'exact', hp: 20, maxHp: 20, tempHp: 0 }],
  ['none', { kind: 'none' }],
])("the GM may choose to show foes' health as %s", (foeHealth, health) => {
  expect(watch(skirmish({ foeHealth })).fight.order[1].health).toEqual(health);
});

test('the event line gives no amount, follows an alias, and goes with someone who hides', () => {
  const table = skirmish();
  const screen = watch(table);
  table.damage('Ogre', 7);
  table.set('Ogre', { alias: 'Shape' });
  expect(screen.fight.event).toBe('Shape is hit.');
  table.set('Ogre', { visibility: 'hidden' });
  expect(screen.fight.event).toBeNull();
});

test('a new note on a condition does not shuffle the list', () => {
  const table = skirmish();
  for (const name of ['Dazed', 'Slowed']) table.afflict('Pim', name);
  const screen = watch(table);
  const { bytes } = screen;
  table.afflict('Pim', 'Dazed', { note: 'DC 12' });
  expect(screen.bytes).toBe(bytes);
});

test('an emptied fight keeps its round', () => {
  const table = skirmish();
  table.next(4);
  table.remove('Pim', 'Ogre', 'Isolde', 'Rat');
  expect(watch(table).turn).toBe('nobody, then nobody, round 2');
});

describe('with the Ogre hidden', () => {
  function lurking() {
    const table = skirmish();
    table.set('Ogre', { visibility: 'hidden' });
    return { table, screen: watch(table) };
  }

  test('the screen stays as it was for its whole turn', () => {
    const { table, screen } = lurking();
    const { bytes } = screen;
    table.next();
    table.damage('Pim', 3);
    expect(screen.bytes).toBe(bytes);
    table.next();
    expect(screen.turn).toBe('Isolde, then Rat, round 1');
    expect(screen.fight.order[0].health.hp).toBe(7);
  });

  test('a screen put up during its turn shows the turn before, in the round before', () => {
    const { table } = lurking();
    table.move('Ogre', 'Pim');
    table.next(3);
    expect([table.turn, watch(table).turn]).toEqual(['Ogre, round 2', 'Rat, then Pim, round 1']);
  });

  test('hiding someone else takes effect at once, and moves no turn', () => {
    const { table, screen } = lurking();
    table.next();
    table.set('Isolde', { visibility: 'hidden' });
    expect(screen.turn).toBe('Pim, then Rat, round 1');
  });

  test('when the one before it leaves, the turn does not run backwards', () => {
    const { table, screen } = lurking();
    table.next(4);
    table.remove('Pim');
    expect([table.turn, screen.turn]).toEqual(['Ogre, round 2', 'Isolde, then Rat, round 2']);
  });
});

test('a beaten side is not shown taking a turn because one of it is hiding', () => {
  const table = party({ rules: { bySide: true } });
  table.add('rat', null);
  table.add('ogre', null, { visibility: 'hidden' });
  table.rolling(6, 1).start({});
  table.damage('Rat', 9);
  const screen = watch(table);
  table.next();
  expect(screen.turn).toBe('Pim and Isolde, then nobody, round 1');
});

describe('in a 5e fight', () => {
  const seen = (table, place) => watch(table).fight.order[place];
  const transform = (table, name, creatureId = 'bear') =>
    order(table, { type: 'transform', targetIds: table.ids(name), creatureId });

  test('a transformed hero shows the shape and its hit points', () => {
    const table = facing('wracker');
    transform(table, 'Pim');
    expect(seen(table, 0)).toMatchObject({
      name: 'Pim',
      conditions: [{ name: 'As Bear', harmful: false }],
      health: { hp: 12, maxHp: 12 },
    });
  });

  test('a foe under an alias looks the same whatever shape it has taken', () => {
    const [asBear, asShade] = ['bear', 'shade'].map((shape) => {
      const table = facing('wracker');
      table.set('Wracker', { alias: 'Stray dog' });
      transform(table, 'Wracker', shape);
      return watch(table);
    });
    expect(asBear.bytes).toBe(asShade.bytes);
    expect(asBear.fight.order[1].conditions).toEqual([]);
  });

  test('a foe under an alias is not seen to take a shape, by choice or by a spell', () => {
    const table = facing('hexer');
    table.set('Hexer', { alias: 'Stray dog' });
    transform(table, 'Hexer');
    expect(watch(table).fight.event).toBeNull();
    cast(table, 'Hexer', 'polymorph', ['Hexer'], { creature: { creatureId: 'bear' } });
    expect(watch(table).bytes).not.toMatch(/Polymorph|shape/);
  });

  test("a shape that is an NPC's goes by their alias", () => {
    const table = facing('wracker');
    table.prepare({ kind: 'npc', id: 'orla', name: 'Orla Venn', alias: 'The Widow' });
    table.bestiary = { orla: { ...BESTIARY.bear, name: 'Orla Venn' } };
    transform(table, 'Wracker', 'orla');
    expect(seen(table, 1).conditions).toEqual([{ name: 'As The Widow', harmful: false }]);
  });

  test('what was done while the fight was being set up is not told as it starts', () => {
    const table = heroes();
    table.add('hexer', 15);
    cast(table, 'Hexer', 'mage armor', ['Hexer']);
    table.start({ Pim: 25, Isolde: 10 });
    expect(watch(table).fight.event).toBeNull();
  });

  test('those whom someone hidden summons stay unseen until they act', () => {
    const table = facing('hexer');
    table.set('Hexer', { visibility: 'hidden' });
    const screen = watch(table);
    const { bytes } = screen;
    const creature = { creatureId: 'bear', initiative: 3 };
    cast(table, 'Hexer', 'conjure animals', [], { creature });
    expect(screen.bytes).toBe(bytes);
    use(table.rolling(1), 'Bear', 'Sling', ['Pim']);
    expect(screen.fight.event).toBe('Bear misses Pim.');
  });

  test.each([
    ['an area', 'shown', 'Breath'],
    ['the attack of someone hidden', 'hidden', 'Bite'],
  ])('a fall is no longer told once a reaction has turned %s aside', (_, visibility, action) => {
    const table = facing('wyrm', { heroRolls: 'app' }).rolling(10, 9);
    const screen = watch(table);
    table.set('Wyrm', { visibility });
    table.set('Pim', { hp: 1 });
    table.damage('Isolde', 1);
    use(table, 'Wyrm', action, ['Pim']);
    expect(screen.fight.event).toBe('Pim is down!');
    react(table, 'miss');
    expect(screen.fight.event).toBe('Isolde is hit.');
  });

  test('what a spell implies is shown, unless the spell is secret', () => {
    const table = facing('wracker');
    cast(table.rolling(1), 'Isolde', 'hold person', ['Wracker']);
    expect(seen(table, 1).conditions).toContainEqual({ name: 'Paralyzed', harmful: true });

    const held = table.actor('Wracker');
    const conditions = held.vitals.conditions.map((each) => ({ ...each, secret: true }));
    expect(publicConditions(table, { ...held, vitals: { ...held.vitals, conditions } })).toEqual(
      [],
    );
  });

  test('death saves are shown only while a hero is dying', () => {
    const table = facing('wracker');
    table.damage('Pim', 20);
    order(table, { type: 'setDeathSaves', actorId: table.id('Pim'), successes: 1, failures: 2 });
    expect(seen(table, 0).deathSaves).toEqual({ successes: 1, failures: 2 });
    table.heal('Pim', 1);
    expect(seen(table, 0)).not.toHaveProperty('deathSaves');
  });
});
