import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seededDice } from '@/lib/dice';
import { debriefOf } from '@/lib/engine/rehearsal/debrief';
import { rehearsalSchema } from '@/lib/engine/rehearsal/state';
import { activeFight, frozenNamedBy } from '@/lib/engine/state/table-state';
import { randomCommand, randomPrep } from '@/lib/engine/testing/random-commands';
import { latestIn } from '@/lib/rulesets/fifth/combat/latest';
import { cast, party, SHEET } from '@/lib/rulesets/fifth/testing';
import { notices } from '../notices';
import { TableQueue } from '../table-queue';
import { RehearsalHost } from './rehearsal-host';
import { tabShelf } from './tab-shelf';

const ROSTER = [{ id: 'foes', creatureId: 'wracker', count: '2' }];

let storage;
let room;

beforeEach(() => {
  notices.set([]);
  room = Infinity;
  storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (text.length > room) throw new Error('The quota is exceeded.');
      storage[key] = text;
    },
  });
  vi.stubGlobal('sessionStorage', storage);
});

afterEach(() => vi.unstubAllGlobals());

function campaign() {
  return party().prepare({ kind: 'fight', id: 'planned', name: 'The ford', roster: ROSTER });
}

/** Opening it again on the same storage is a reload. */
async function open(real) {
  const fetched = [];
  const reader = {
    table: async () => ({
      state: real.state,
      frozen: Object.fromEntries(frozenNamedBy(real.state).map((key) => [key, real.frozen(key)])),
    }),
    backdrop: async () => ({ rules: real.rules, settings: real.settings, prep: real.prep }),
    async creature(id) {
      fetched.push(id);
      return real.bestiary[id];
    },
  };
  const host = new RehearsalHost(reader, tabShelf('campaign', 'planned'));
  const queue = new TableQueue(host, real.rules);
  await queue.refresh();

  const state = () => queue.copy.get().table.state;
  const hero = (name) => state().party.heroes.find((each) => each.name === name);
  const foeIds = () =>
    activeFight(state()).combatants.flatMap(({ id, side }) => (side === 'foes' ? id : []));
  async function send(command, options = {}) {
    const result = await queue.send(command, options);
    if (!result.ok) throw new Error(`Refused: ${result.reason}`);
    return result.entry;
  }
  const entrants = Object.entries({ Pim: 20, Isolde: 10 }).map(([name, initiative]) => ({
    id: hero(name).id,
    initiative,
  }));
  return {
    host,
    queue,
    fetched,
    state,
    hero,
    foeIds,
    send,
    start: () =>
      send({
        type: 'fight.start',
        plannedId: 'planned',
        entrants: [...entrants, { id: 'foes', initiative: 15 }],
      }),
    harm: (targetIds, amount) => send({ type: 'actor.damage', targetIds, amount: `${amount}` }),
    debrief: () => debriefOf(host.rehearsal.get(), real.rules),
    startAgain(isFresh) {
      host.startAgain(isFresh);
      return queue.refresh();
    },
  };
}

/** A wracker's spear at Pim, with the dice typed: 12 + 4 hits AC 14, and misses AC 19. */
async function spearPim(table, damage) {
  const targetIds = [table.hero('Pim').id];
  const command = {
    type: 'act',
    actorId: table.foeIds()[0],
    list: 'actions',
    action: 0,
    targetIds,
  };
  await table.send({ type: 'rules', command }, { realDice: true });
  for (const answer of [12, damage]) {
    await table.send({ type: 'prompt.answer', promptId: table.state().now.prompts[0].id, answer });
  }
}

test('a rehearsal loads no save', async () => {
  const { queue } = await open(campaign());
  const refused = { ok: false, reason: 'A rehearsal has no saves.' };
  expect(await queue.send({ type: 'save.load', saveId: 'quick' })).toEqual(refused);
  expect(await queue.send({ type: 'save.discard' })).toEqual(refused);
});

describe('the copy of the party', () => {
  function inMidFight() {
    const real = campaign();
    real.start({ Pim: 20, Isolde: 10 });
    real.add('hexer', 15);
    real.damage('Pim', 6);
    real.afflict('Pim', 'Poisoned');
    real.afflict('Pim', 'Blinded', { duration: { kind: 'rounds', rounds: 5 } });
    cast(real.rolling(1), 'Hexer', 'hold person', ['Isolde']);
    if (real.prompts.length > 0) real.answer(1);
    return real;
  }

  test('is as it stands, less what hangs on the real fight', async () => {
    const real = inMidFight();
    expect(real.conditions('Isolde')).not.toEqual([]);
    const { state, hero } = await open(real);
    expect(hero('Pim').vitals).toMatchObject({ hp: 14, conditions: [{ name: 'Poisoned' }] });
    expect(hero('Isolde').vitals.conditions).toEqual([]);
    expect([state().fights, state().now.prompts]).toEqual([[], []]);
  });

  test('can be at full strength, which does not raise the fallen', async () => {
    const real = inMidFight();
    real.edit('Isolde', { fallen: true });
    const table = await open(real);
    await table.startAgain(true);
    expect(table.hero('Pim').vitals).toEqual({ hp: 20, tempHp: 0, conditions: [] });
    expect(table.hero('Isolde')).toMatchObject({ fallen: true, vitals: { hp: 0 } });
  });

  test('fights the planned fight anew, though the real one is under way', async () => {
    const real = campaign();
    real.start({ Pim: 20, Isolde: 10, foes: 15 }, 'planned');
    real.next(5);
    const table = await open(real);
    await table.start();
    expect([real.fight.round, activeFight(table.state()).round]).toEqual([2, 1]);
  });
});

test('a stat block is fetched when a command needs it, and like ones are frozen once', async () => {
  const table = await open(campaign());
  await table.start();
  await table.send({ type: 'fight.add', creature: 'wracker' });
  expect(table.fetched).toEqual(['wracker', 'wracker']);
  expect(table.foeIds()).toHaveLength(3);
  expect(frozenNamedBy(table.state())).toHaveLength(1);
  await expect(table.send({ type: 'fight.add', creature: 'nobody' })).rejects.toThrow(
    'The bestiary has no "nobody".',
  );
});

test('fetching a stat block does not roll the dice again', async () => {
  const creature = { name: 'Wracker', hp: 30, ac: 15 };
  const real = campaign();
  real.bestiary = { plain: real.rules.improvise({ ...creature, xp: 0 }) };
  const rolled = [];
  for (const which of ['plain', creature]) {
    const { host } = await open(real);
    await host.play({ id: 'starting', revision: 0, command: { type: 'fight.start' } });
    const command = { type: 'fight.add', creature: which };
    await host.play({ id: 'adding', revision: 1, command });
    rolled.push(activeFight(host.rehearsal.get().take.state).combatants.at(-1).initiative);
    for (const key of Object.keys(storage)) delete storage[key];
  }
  expect(rolled).toEqual([seededDice('adding')(20), seededDice('adding')(20)]);
});

test('bad input and the screen are refused in words', async () => {
  const { queue } = await open(campaign());
  await queue.send({ type: 'undo' });
  await queue.send({ type: 'fight.add', creature: 'wracker', count: -1 });
  await queue.act({ type: 'curtain', down: false });
  expect(notices.get().map(({ message }) => message)).toEqual([
    'There is nothing to undo.',
    expect.stringMatching(/count|least/i),
    'A rehearsal shows the players nothing.',
  ]);
});

test('undo takes back an attack with its answers, passes over a loose roll, and redo returns it', async () => {
  const table = await open(campaign());
  await table.start();
  const before = table.state();
  await spearPim(table, 5);
  const after = table.state();
  expect(table.hero('Pim').vitals.hp).toBe(15);
  await table.send({ type: 'dice.roll', notation: 'd20' });

  await table.send({ type: 'undo' });
  expect(table.state()).toEqual(before);
  await table.send({ type: 'redo' });
  expect(table.state()).toEqual(after);
  await table.send({ type: 'undo' });
  await table.send({ type: 'fight.next' });
  expect(table.queue.copy.get().redo).toBeNull();
});

test('starting again copies the party anew, and can be undone', async () => {
  const real = campaign();
  const table = await open(real);
  await table.start();
  const played = table.state();
  real.damage('Pim', 3);
  await table.startAgain(false);
  expect([table.state().fights, table.hero('Pim').vitals.hp]).toEqual([[], 17]);
  await table.send({ type: 'undo' });
  expect(table.state()).toEqual(played);
});

describe('the debrief', () => {
  test('tells the rounds, who dropped though healed since, the HP left and the rating', async () => {
    const table = await open(campaign());
    await table.start();
    const pim = [table.hero('Pim').id];
    await table.send({ type: 'fight.set', round: 2 });
    await table.harm(pim, 20);
    await table.send({ type: 'actor.heal', targetIds: pim, amount: '4' });
    await table.send({ type: 'fight.set', round: 3 });
    await table.harm(table.foeIds(), 30);
    await table.send({ type: 'fight.remove', targetIds: table.foeIds().slice(1) });
    expect(table.debrief()).toBeNull();

    await table.send({ type: 'fight.end' });
    expect(table.debrief()).toMatchObject({
      outcome: 'won',
      fight: { round: 3 },
      heroes: [
        { name: 'Pim', hp: 4, maxHp: 20, plight: null, droppedIn: [2] },
        { name: 'Isolde', hp: 20, droppedIn: [] },
      ],
      foes: [{ standing: 'defeated' }, { standing: 'defeated' }],
      // 100 XP, doubled for two foes against fewer than three heroes, at level 1.
      rating: { label: 'Deadly' },
    });
    await table.send({ type: 'undo' });
    expect(table.debrief()).toBeNull();
  });

  test.each(['a reaction', 'undo'])('leaves out a drop that %s took back', async (way) => {
    const table = await open(campaign());
    await table.start();
    await table.harm([table.hero('Pim').id], 15);
    await spearPim(table, 5);
    expect(table.hero('Pim').vitals.hp).toBe(0);
    const command = { type: 'react', kind: 'shield', deedId: latestIn(table.state()).deed.id };
    await table.send(way === 'undo' ? { type: 'undo' } : { type: 'rules', command });
    await table.send({ type: 'fight.end' });
    expect(table.debrief().outcome).toBe('undecided');
    expect(table.debrief().heroes[0]).toMatchObject({ hp: 5, droppedIn: [] });
  });
});

describe('a reload', () => {
  test('finds the fight, its log and its latest 20 steps', async () => {
    const real = campaign();
    const table = await open(real);
    await table.start();
    for (let blow = 0; blow < 25; blow++) await table.harm(table.foeIds(), 1);

    const again = await open(real);
    expect(again.state()).toEqual(table.state());
    expect(again.queue.copy.get().entries).toEqual(table.queue.copy.get().entries);
    while (again.queue.copy.get().undo) await again.send({ type: 'undo' });
    expect(activeFight(again.state()).combatants.at(-1).vitals.hp).toBe(25);
  });

  test('with little room finds the fight without its steps, and with none is warned of', async () => {
    const real = campaign();
    const table = await open(real);
    await table.start();
    await table.harm(table.foeIds(), 1);
    room = Object.values(storage)[0].length;
    await table.harm(table.foeIds(), 1);
    const again = await open(real);
    expect([again.state(), again.queue.copy.get().undo]).toEqual([table.state(), null]);

    room = 0;
    await table.harm(table.foeIds(), 1);
    expect(Object.keys(storage)).toEqual([]);
    expect(notices.get()).toMatchObject([{ message: expect.stringContaining('reload will end') }]);
  });

  test('starts again if what was kept cannot be read', async () => {
    const real = campaign();
    await (await open(real)).start();
    storage[Object.keys(storage)[0]] = '{"version":1,"data":{}}';
    expect((await open(real)).state().fights).toEqual([]);
    expect(notices.get()).toMatchObject([{ message: expect.stringContaining('starts again') }]);
  });
});

test('random play can always be read back, and undone to the opening', async () => {
  const props = {
    creatureIds: ['wracker', 'shade'],
    sheet: SHEET,
    blow: (actorId, id) => ({ type: 'act', actorId, list: 'actions', action: 0, targetIds: [id] }),
  };
  const real = randomPrep(props).reduce((table, record) => table.prepare(record), party());
  const { host, state: copied } = await open(real);
  const opening = copied();
  const dice = seededDice('rehearsal');
  let sent = 0;
  const play = (command) =>
    host.play({ id: `command${++sent}`, revision: 0, command }).catch((error) => {
      if (error.name !== 'ApiError') throw error;
    });

  while (sent < 150) {
    const { state, history } = host.rehearsal.get().take;
    await play(dice(8) === 1 ? { type: 'undo' } : randomCommand(state, history, props, dice));
    const { take } = host.rehearsal.get();
    expect(rehearsalSchema.shape.take.parse(JSON.parse(JSON.stringify(take)))).toEqual(take);
  }
  expect(host.rehearsal.get().done.length).toBeGreaterThan(30);
  while (host.rehearsal.get().done.length > 0) await play({ type: 'undo' });
  expect(host.rehearsal.get().take.state).toEqual(opening);
});
