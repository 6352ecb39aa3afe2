import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { creaturesIn } from '@/lib/engine/state/fight';
import { ourCreature } from '../bestiary';
import { RECRUIT_IDS, recruitCalled, STARTING_HEROES } from '../heroes';
import { itemNames, OUR_HOUSE } from '../house';
import { oddwater } from '../rules';
import { OddwaterTable } from '../testing';
import guide from '../testing/guide-atlas.json';
import { nextMove, openApproaches, playableHere } from '../testing/wander';
import { atlasOf } from './atlas';
import { whyUnplayable } from './book';
import { flawsIn } from './flaws';

const BOOKS = atlasOf(new Map());
const PLAYABLE = BOOKS.filter((book) => whyUnplayable(book) === null);
const LOCATIONS = BOOKS.flatMap(({ locations }) => locations);
const INTERACTIONS = LOCATIONS.flatMap(({ interactions }) => interactions);
const HEROES = [...STARTING_HEROES, ...RECRUIT_IDS.map(recruitCalled)];

const byId = (a, b) => a.id.localeCompare(b.id);

/** Every object within a value, at any depth. */
function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

test('the counts are the guide’s', () => {
  const combats = INTERACTIONS.filter(({ kind }) => kind === 'combat');
  expect({
    books: BOOKS.length,
    playable: PLAYABLE.length,
    locations: LOCATIONS.length,
    interactions: INTERACTIONS.length,
    combats: combats.length,
    creatures: new Set(combats.flatMap(({ roster }) => roster.map((l) => l.creatureId))).size,
    chatter: LOCATIONS.flatMap(({ chatter }) => chatter).length,
    perception: LOCATIONS.flatMap(({ perception }) => perception).length,
  }).toEqual({
    books: 10,
    playable: 6,
    locations: 60,
    interactions: 179,
    combats: 35,
    creatures: 34,
    chatter: 40,
    perception: 12,
  });
});

test.each(guide.books)('$title has the guide’s structure', (listed) => {
  const { id, number, name: title, status, locations } = BOOKS[listed.number - 1];
  const asListed = ({ id, name, kind, required, roster }) => {
    const foes = roster.map(({ creatureId, count }) => ({
      creature: ourCreature(creatureId)?.name,
      count,
    }));
    return { id, name, kind, required, ...(kind === 'combat' && { roster: foes }) };
  };
  expect({
    id,
    number,
    title,
    status,
    locations: locations.map(({ id, name, chatter, perception, interactions }) => ({
      id,
      name,
      chatter: chatter.length,
      perception: perception.length,
      interactions: interactions.map(asListed).toSorted(byId),
    })),
  }).toEqual({
    ...listed,
    locations: listed.locations.map((each) => ({
      ...each,
      interactions: each.interactions.toSorted(byId),
    })),
  });
});

test('no file has a field that the format would drop', () => {
  const folder = 'content/oddwater/books';
  const files = readdirSync(folder).map((name) => JSON.parse(readFileSync(`${folder}/${name}`)));
  expect(files).toHaveLength(10);
  for (const written of files) {
    expect(BOOKS.find(({ id }) => id === written.id)).toMatchObject(written);
  }
});

test('everything has words of its own', () => {
  const texts = [...BOOKS, ...LOCATIONS, ...INTERACTIONS].map(({ text }) => text);
  expect(texts.filter((text) => text.length < 20)).toEqual([]);
  expect(new Set(texts).size).toBe(texts.length);
});

test('the recruits join where the guide says', () => {
  const triggers = BOOKS.flatMap((book) => [
    [book.recruit, book.name],
    ...book.locations.flatMap(({ name, interactions }) =>
      interactions.map(({ recruit }) => [recruit, name]),
    ),
  ]);
  expect(triggers.filter(([recruit]) => recruit)).toEqual([
    ['xov', 'The Forsaken Woods'],
    ['juniper', 'The Holding Rooms'],
    ['holga', 'The Holdouts'],
    ['kobol', 'Town Hall Square'],
  ]);
});

describe.each(PLAYABLE)('$name', (book) => {
  test('has no flaw, and every name in it resolves', () => {
    expect(flawsIn(book, { hasCreature: (id) => ourCreature(id) !== undefined })).toEqual([]);

    const parts = objectsIn(book.locations);
    const tested = (kind) => parts.filter((part) => part.kind === kind).map(({ name }) => name);
    const given = (field) => parts.flatMap((part) => part[field] || []);
    const unknown = (names, known) => names.filter((name) => !known.includes(name));
    const items = [...given('items').map(({ name }) => name), ...given('bonusItem')];
    const spells = Object.values(OUR_HOUSE.spells).map(({ action }) => action.name);
    const benefits = Object.values(OUR_HOUSE.benefits).map(({ name }) => name);
    const unlocks = objectsIn(BOOKS).flatMap((part) => part.unlocks || []);
    const heroes = HEROES.map(({ name }) => name);
    expect([
      ...unknown([...items, ...tested('item')], itemNames(OUR_HOUSE)),
      ...unknown(tested('story'), given('story')),
      ...unknown(tested('spell'), spells),
      ...unknown(tested('unlocked'), [...benefits, ...unlocks]),
      ...unknown(tested('hero'), [...heroes, ...HEROES.map(({ sheet }) => sheet.calling)]),
      ...unknown(given('hero'), heroes),
      ...unknown(given('skill'), oddwater.skills),
    ]).toEqual([]);
  });

  /** Fights are won outright. A luckless Company plays only what it must, and fails what it can. */
  function walk(branch, isLucky) {
    const table = new OddwaterTable();
    table.dice = () => 1;
    for (const { name, sheet } of STARTING_HEROES.slice(0, 4)) {
      table.do({ type: 'hero.add', name, sheet });
    }
    table.command({ type: 'setOut', bookId: book.id });

    for (let step = 0; table.company.outIn && step < 300; step++) {
      const next = playableHere(table).find(({ required }) => isLucky || required);
      if (!next) table.command(nextMove(table, branch));
      else if (next.challenge) attempt(table, next, isLucky || !next.challenge.failure.resolves);
      else if (next.kind === 'combat') win(table, next);
      else table.command({ type: 'playOut', spot: next.spot });
    }
    expect(table.company.completed).toEqual([{ book: book.id, tier: 'basic' }]);
    return table.state.runs[0].dealings.filter(({ outcome }) => outcome !== 'open');
  }

  test('can have every interaction played, by one branch or another, with nothing overruled', () => {
    const played = [0, 1].flatMap((branch) => walk(branch, true));
    const missed = book.locations.flatMap(({ id: location, interactions }) =>
      interactions
        // A way that is only an alternative need not be taken. `flawsIn` follows those.
        .filter(({ kind, required }) => required || !['travel', 'passage'].includes(kind))
        .filter(
          ({ id }) => !played.some((each) => each.location === location && each.interaction === id),
        )
        .map(({ name }) => name),
    );
    expect(missed).toEqual([]);
  });

  test.each([0, 1])('can be finished with the worst of luck (branch %i)', (branch) => {
    expect(walk(branch, false).length).toBeGreaterThan(0);
  });
});

function win(table, { spot }) {
  table.command({ type: 'engage', spot });
  const targetIds = creaturesIn(table.fight).map(({ id }) => id);
  table.do({ type: 'actor.set', targetIds, changes: { hp: 0 } });
  table.do({ type: 'fight.end' });
}

function attempt(table, { spot, challenge }, passes) {
  const best = { check: 20, hazard: 100, chest: 6 }[challenge.form];
  const approachId = openApproaches(table, challenge)[0]?.id;
  const roll = passes ? best : best && 1;
  table.command({ type: 'attemptAt', spot, approachId, roll, answer: passes });
}
