import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rectangle } from '@/lib/places/testing/keep';
import { watchTheKeep } from '../testing/watch-the-keep';

const OPEN_ROOMS = ['gate', 'hall', 'barracks', 'kitchen', 'chapel', 'crypt', 'well'];
const roomId = fc.constantFrom(...OPEN_ROOMS);
const siteId = fc.constant('keep');
const type = (name) => fc.constant(name);

const openMove = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: type('room.enter'), roomId }) },
  fc.record({
    type: type('room.reveal'),
    roomIds: fc.array(roomId, { minLength: 1, maxLength: 3 }),
    isRevealed: fc.boolean(),
  }),
  fc.record({ type: type('site.leave'), siteId }),
  fc.record({ type: type('clock.pass'), span: fc.constantFrom('turn', 'hour') }),
  fc.record({ type: type('light.new'), name: fc.constant('Torch') }),
);

const secretMove = fc.oneof(
  fc.record({ type: type('group.move'), groupId: fc.constantFrom('guards', 'watch'), roomId }),
  fc.record({ type: type('alarm.raise'), roomId }),
  fc.record({ type: fc.constantFrom('alarm.spread', 'alarm.end'), siteId }),
  fc.record({ type: type('site.roster'), siteId, isSecond: fc.boolean() }),
  fc.record({ type: type('timer.new'), name: fc.constant('The flood'), turns: fc.constant(2) }),
);

/** Anywhere at all, even across a revealed room or its corridor. */
const hiddenRoom = fc.record({
  outline: fc
    .tuple(fc.nat(30), fc.nat(22), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
    .map((box) => rectangle(...box)),
  sectionId: fc.constantFrom('halls', 'vaults'),
  behindId: roomId,
  /** A plain door joins it to the hidden room before it. */
  isInSuite: fc.boolean(),
});

const secrets = fc.record({
  rooms: fc.array(hiddenRoom, { maxLength: 4 }),
  passages: fc.array(fc.tuple(roomId, roomId), { maxLength: 3 }),
  keys: fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7], { minLength: 7 }),
});

const script = fc.array(fc.tuple(fc.array(secretMove, { maxLength: 2 }), openMove), {
  maxLength: 15,
  size: 'max',
});

function addSecrets({ table, edit }, { rooms, passages, keys }) {
  function addSecretExit(fromId, toId) {
    const { exits } = table.prep.get(fromId);
    edit(fromId, { exits: [{ id: `secret${exits.length}`, toId, isSecret: true }, ...exits] });
  }
  edit('keep', { name: 'Lair of the Rook King', alias: 'Rook Keep' });
  edit('ground', { name: 'The trap' });
  for (const [place, id] of OPEN_ROOMS.entries()) {
    const exits = table.prep
      .get(id)
      .exits.map((exit) => ({ ...exit, isLocked: true, note: 'Key' }));
    edit(id, { key: keys[place], name: 'Mimic', markdown: 'It bites.', exits });
  }
  for (const [place, { behindId, isInSuite, ...room }] of rooms.entries()) {
    const exits = isInSuite && place > 0 ? [{ id: 'door', toId: `hidden${place - 1}` }] : [];
    table.prepare({ ...table.prep.get('vault'), ...room, id: `hidden${place}`, exits });
    addSecretExit(behindId, `hidden${place}`);
  }
  for (const [fromId, toId] of passages) addSecretExit(fromId, toId);
}

function withoutSecrets(keep) {
  for (const id of ['vault', 'guards', 'watch', 'priests', 'sleeper']) keep.table.unprepare(id);
  return keep;
}

function playBoth(plain, secretive, steps) {
  for (const [secretMoves, open] of steps) {
    for (const move of secretMoves) {
      secretive.table.attempt(move);
      expect(secretive.screen.bytes).toBe(plain.screen.bytes);
    }
    plain.table.attempt(open);
    secretive.table.attempt(open);
    expect(secretive.screen.bytes).toBe(plain.screen.bytes);
    if (open.type === 'room.enter') expect(plain.screen.view.scene.kind).toBe('map');
  }
}

test('two plans that differ only in secrets look the same, byte for byte, at every step', () => {
  const property = fc.property(secrets, script, (hidden, steps) => {
    const secretive = watchTheKeep();
    addSecrets(secretive, hidden);
    playBoth(withoutSecrets(watchTheKeep()), secretive, steps);
  });
  fc.assert(property, { seed: 2014, numRuns: 40 });
});

test('so do two pictures, where no hidden room leaves a hole in a revealed one', () => {
  const property = fc.property(secrets, script, (hidden, steps) => {
    const [plain, secretive] = [withoutSecrets(watchTheKeep()), watchTheKeep()];
    const rooms = hidden.rooms.map((room) => ({
      ...room,
      outline: room.outline.map(([x, y]) => [x + 23, y]),
    }));
    addSecrets(secretive, { ...hidden, rooms });
    plain.usePicture();
    secretive.usePicture();
    playBoth(plain, secretive, steps);
  });
  fc.assert(property, { seed: 2014, numRuns: 20 });
});

test('a plan looks the same wherever it lies on the sheet', () => {
  const offset = fc.integer({ min: -900, max: 900 });
  const property = fc.property(offset, offset, script, (across, down, steps) => {
    const [plain, moved] = [watchTheKeep(), watchTheKeep()];
    for (const id of [...OPEN_ROOMS, 'vault']) {
      const { outline } = plain.table.prep.get(id);
      moved.edit(id, { outline: outline.map(([x, y]) => [x + across, y + down]) });
    }
    playBoth(plain, moved, steps);
  });
  fc.assert(property, { seed: 2014, numRuns: 15 });
});

test.each([
  ['an entrance', [{ id: 'out', toId: null }]],
  ['no entrance', []],
])('a corridor does not go round a secret suite, in a site with %s', (_, waysOut) => {
  const [plain, secretive] = [watchTheKeep(), watchTheKeep()];
  for (const { table, edit } of [plain, secretive]) {
    for (const id of OPEN_ROOMS.slice(2)) table.unprepare(id);
    edit('gate', {
      outline: rectangle(0, 0, 6, 9),
      exits: [{ id: 'in', toId: 'hall' }, ...waysOut],
    });
    edit('hall', { outline: rectangle(20, 0, 6, 9), exits: [] });
  }
  // The suite is the larger part of the site.
  for (const [place, left] of [8, 11, 14].entries()) {
    const [outline, sectionId] = [rectangle(left, 3, 3, 3), 'halls'];
    const exit = place > 0 ? { toId: `hidden${place - 1}` } : { toId: 'gate', isSecret: true };
    const vault = secretive.table.prep.get('vault');
    const exits = [{ id: 'door', ...exit }];
    secretive.table.prepare({ ...vault, id: `hidden${place}`, outline, sectionId, exits });
  }
  const steps = ['gate', 'hall'].map((roomId) => [[], { type: 'room.enter', roomId }]);
  playBoth(plain, secretive, steps);
});

test('timers, the wandering count and what it brings change no byte', () => {
  const [plain, secretive] = [watchTheKeep(), watchTheKeep()];
  const creatures = [{ id: 'line', creatureId: 'ogre', count: '2' }];
  const rows = [{ id: 'row', from: 1, to: 6, text: 'Ogres', creatures }];
  secretive.table.prepare({
    kind: 'randomTable',
    id: 'wanderers',
    name: 'Wanderers',
    dice: 'd6',
    rows,
  });
  secretive.edit('halls', { wanderingId: 'wanderers', checkEvery: 2, encounterIn6: 6 });
  secretive.table.rolling(...Array(30).fill(1));
  const turn = { type: 'clock.pass', span: 'turn' };
  playBoth(plain, secretive, [
    [[], { type: 'room.enter', roomId: 'hall' }],
    [[{ type: 'timer.new', name: 'The flood', turns: 2 }], { type: 'light.new', name: 'Torch' }],
    [[], turn],
    [[], turn],
  ]);
  expect(secretive.table.state.delve).toMatchObject({
    timers: [{ turnsLeft: 0 }],
    encounter: { roomId: 'hall' },
  });
  expect(plain.screen.view.scene.delve).toMatchObject({
    time: '08:20',
    lights: [{ minutesLeft: 40 }],
  });
});

test('two flights look the same wherever they run, and wherever off the map they stop', () => {
  const routes = fc.array(fc.tuple(roomId, roomId), { maxLength: 5 });
  const property = fc.property(routes, (steps) => {
    const keeps = [watchTheKeep(), watchTheKeep()];
    function expectAlike(act) {
      keeps.forEach(act);
      // What the screen falls back on, after a fight, must not follow them either.
      const [one, other] = keeps.map(({ screen, show }) => {
        const { subject } = screen.showing;
        return JSON.stringify([show({ kind: 'fight', siteId: 'keep' }), show(subject)]);
      });
      expect(one).toBe(other);
    }
    for (const { enter, table } of keeps) {
      for (const id of ['crypt', 'kitchen', 'hall']) enter(id);
      table.do({ type: 'delve.flee' });
    }
    for (const step of [...steps, ['well', 'chapel']]) {
      expectAlike(({ enter }, place) => enter(step[place]));
    }
    expectAlike(({ table }) => table.do({ type: 'delve.flee', isFleeing: false }));
  });
  fc.assert(property, { seed: 2014, numRuns: 15 });
});
