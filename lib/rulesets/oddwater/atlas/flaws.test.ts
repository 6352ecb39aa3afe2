import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { MARSH } from '../testing/marsh';
import { bookBodySchema } from './book';
import { flawsIn } from './flaws';

const byId = (list) => Object.fromEntries(list.map((each) => [each.id, each]));
const story = (...names) => names.map((name) => ({ kind: 'story', name }));

function flawsAfter(change) {
  const book = produce(bookBodySchema.parse(MARSH), (draft) => {
    const interactions = draft.locations.flatMap((each) => each.interactions);
    change({ ...byId(draft.locations), ...byId(interactions) }, draft);
  });
  return flawsIn(book, { hasCreature: (id) => id === 'toad' });
}
const wordsAfter = (change) => flawsAfter(change).map(({ message }) => message);

test('a sound book has no flaw, and nor has an empty one', () => {
  expect(flawsAfter(() => {})).toEqual([]);
  expect(flawsAfter((_, book) => (book.locations = []))).toEqual([]);
});

describe('a reference to nothing', () => {
  test.each([
    [
      ({ high }) => high.paths.push({ to: 'x' }),
      'A path from High Road leads to a location that is gone.',
    ],
    [({ jetty }) => (jetty.to = 'x'), 'The jetty leads to a location that is gone.'],
    [({ jetty }) => (jetty.to = null), 'The jetty leads nowhere yet.'],
    [({ jetty }) => (jetty.to = 'isle'), 'The jetty leads to where it already is.'],
    [({ boat }) => (boat.otherEnd = 'x'), 'The other end of The boat is no longer at The Isle.'],
    [
      ({ goat }) => (goat.after = ['toads']),
      'A goat waits for something that is no longer at The Mill.',
    ],
  ])('is told: %#', (change, message) => {
    expect(wordsAfter(change)).toEqual([message]);
  });

  test('is told with its place', () => {
    expect(flawsAfter(({ toads }) => (toads.roster[0].creatureId = 'x'))).toEqual([
      {
        location: 'gate',
        interaction: 'toads',
        message: 'Toads has a creature that is no longer in the bestiary.',
      },
    ]);
  });

  test('does not count in a field that its kind does not read', () => {
    const unread = { to: 'x', roster: [{ creatureId: 'x', count: 1 }] };
    expect(wordsAfter(({ goat }) => Object.assign(goat, unread))).toEqual([]);
  });
});

describe('the map', () => {
  test('a location and an end that nothing leads to', () => {
    expect(wordsAfter(({ boat }) => (boat.kind = 'event'))).toEqual([
      'No way leads to The Isle from The Gate.',
    ]);
    expect(wordsAfter(({ mill }) => (mill.paths = []))).toEqual([
      'The book ends at The Sluice, but no way leads there from The Gate.',
    ]);
  });

  test('a branch is a dead end only if taking it shuts the way to every end', () => {
    expect(wordsAfter(({ high }) => (high.paths = []))).toEqual([
      'The way from The Fork to High Road is a dead end: once it is taken, the book cannot be finished.',
    ]);
    const sideTrip = ({ high, fork }) => {
      high.paths = [];
      fork.paths[1].isExclusive = false;
    };
    expect(wordsAfter(sideTrip)).toEqual([]);
    const secondEnd = ({ high, end }) => {
      high.paths = [];
      high.isEnd = end.isEnd = true;
    };
    expect(wordsAfter(secondEnd)).toEqual([]);
  });

  test('a one-way path into a part with no end', () => {
    const words = wordsAfter(({ fork, mill, high }) => {
      fork.paths = [{ to: 'high' }, { to: 'low' }];
      high.paths = [{ to: 'end' }];
      mill.paths = [];
    });
    expect(words).toEqual([expect.stringMatching(/^The way from Low Road to The Mill is a dead/)]);
  });
});

test('interactions that wait for each other are told once', () => {
  const ring = ({ toads, chest, onward }) => {
    toads.after = ['chest'];
    chest.after = ['tracks'];
    onward.after = ['toads'];
  };
  expect(wordsAfter(ring)).toEqual([
    expect.stringMatching(/^Toads, The chest,? and Tracks wait for each other/),
  ]);
  expect(wordsAfter(({ toads }) => (toads.after = ['toads', 'onward']))).toEqual([]);
});

test('a challenge that nothing settles matters once something depends on it', () => {
  const endless = (change) =>
    wordsAfter((parts) => {
      parts.lock.challenge.success.resolves = false;
      change(parts);
    });
  expect(endless(() => {})).toEqual([]);
  expect(endless(({ lock }) => (lock.required = true))).toEqual([
    'The lock is required, but no outcome settles it.',
  ]);
  expect(endless(({ goat }) => (goat.after = ['lock']))).toEqual([
    'A goat waits for The lock, but no outcome settles it.',
  ]);
  expect(endless(({ lock }) => (lock.required = lock.challenge.failure.resolves = true))).toEqual(
    [],
  );
});

describe('a story requirement', () => {
  test('that nothing supplies, on an entry, an exit or a passage', () => {
    const words = wordsAfter(({ lock, high, boat }) => {
      lock.story = '';
      high.exit = [{ rule: 'any', of: story('Dawn', 'Dusk') }];
      boat.requirements = [{ rule: 'all', of: [...story('Oars'), { kind: 'gold', count: 1 }] }];
    });
    expect(words).toEqual([
      'Leaving High Road requires “Dawn” or “Dusk”, which nothing in this book brings about.',
      'The boat requires “Oars”, which nothing in this book brings about.',
      'Entering The Sluice requires “The lock is open”, which nothing in this book brings about.',
    ]);
  });

  test('that is supplied only behind it', () => {
    expect(
      wordsAfter(({ mill }) => (mill.entry = [{ rule: 'any', of: story('the LOCK is open') }])),
    ).toEqual([
      'Entering The Mill requires “the LOCK is open”, which cannot come about before then.',
    ]);
  });

  test('is no flaw with another way to meet it, or when it must not hold', () => {
    const entry = [
      { rule: 'any', of: [...story('Dawn'), { kind: 'gold', count: 1 }] },
      { rule: 'none', of: story('Dusk') },
    ];
    expect(wordsAfter(({ mill }) => (mill.entry = entry))).toEqual([]);
  });
});
