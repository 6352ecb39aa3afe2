import { describe, expect, test } from 'vitest';
import { interactionSchema, KINDS } from '@/lib/rulesets/oddwater/atlas/interaction';
import { OUR_BOOK_IDS, ourBook } from '@/lib/rulesets/oddwater/atlas/our-books';
import {
  asKind,
  blankDraft,
  decidedBy,
  draftFrom,
  interactionOf,
  placeIn,
} from './interaction-draft';

const saved = (draft) => interactionSchema.parse(interactionOf(draft));
const ours = OUR_BOOK_IDS.flatMap((id) => ourBook(id).locations).flatMap(
  (each) => each.interactions,
);
const bridge = interactionSchema.parse({
  id: 'bridge',
  name: 'The bridge',
  kind: 'challenge',
  challenge: {
    form: 'check',
    approaches: [{ id: 'a', skill: 'Wits', dc: 9 }],
    prize: { xp: 5 },
    failure: { injury: '1d4' },
  },
});

test('each of our interactions comes out of the editor as it went in', () => {
  expect(ours.length).toBeGreaterThan(100);
  for (const interaction of ours) expect(saved(draftFrom(interaction))).toEqual(interaction);
});

describe('a change of kind', () => {
  test.each(KINDS)('to a %s and back loses nothing', (kind) => {
    const trap = { ...bridge, challenge: { ...bridge.challenge, form: 'hazard' } };
    for (const each of [bridge, trap]) {
      expect(saved(asKind(asKind(draftFrom(each), kind), 'challenge'))).toEqual(each);
    }
  });

  test.each(['conversation', 'treasure', 'event', 'camp'])(
    'to a %s loses nothing in a save',
    (kind) => {
      const between = saved(asKind(draftFrom(bridge), kind));
      expect(saved(asKind(draftFrom(between), 'challenge'))).toEqual(bridge);
    },
  );

  test('takes the prize along', () => {
    const told = saved(asKind(draftFrom(bridge), 'discovery'));
    expect(told.prize.xp).toBe(5);
    expect(saved(asKind(draftFrom(told), 'treasure')).challenge.prize.xp).toBe(5);
    const plain = saved(decidedBy(asKind(draftFrom(bridge), 'event'), null));
    expect(plain).toMatchObject({ challenge: null, prize: { xp: 5 } });
  });

  test('leaves no fault out of sight to stop the save', () => {
    const camp = { ...blankDraft('camp'), name: 'A loft', restoresPercent: NaN };
    expect(saved(asKind(asKind(camp, 'puzzle'), 'travel'))).toMatchObject({
      restoresPercent: 100,
      challenge: null,
    });
  });
});

test('a fault is told with its place', () => {
  const draft = { ...blankDraft('challenge'), name: 'A wall' };
  const [{ path }] = interactionSchema.safeParse(interactionOf(draft)).error.issues;
  expect(placeIn(draft, path)).toBe('Approach 1, skill');
});
