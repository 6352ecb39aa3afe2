import { describe, expect, test } from 'vitest';
import { rowsOfKind } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { boxesOf, linkedIds, placedIds, plainText } from '@/lib/prep/markdown';
import { outlooksFor } from '@/lib/prep/outlook';
import { followsParty } from '@/lib/prep/roster-count';
import { isCheck } from '@/lib/prep/session-edits';
import { challengeSchema } from '@/lib/rulesets/oddwater/challenges/challenge';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { STARTING_HEROES } from '@/lib/rulesets/oddwater/heroes';
import { named, OUR_HOUSE } from '@/lib/rulesets/oddwater/house';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { libraryOf } from '../library';
import { listSamples, readSample } from './samples';

const ofKind = (sample, kind) => sample.records.filter((record) => record.kind === kind);

test.each(['nothing', '..', '../fifth', ''])('"%s" is no sample', (id) => {
  expect(readSample(id)).toBeUndefined();
});

test('there is a sample for each rule set', () => {
  expect(listSamples().map(({ name, ruleSet }) => [name, ruleSet])).toEqual([
    ['The Honey Debt', 'fifth'],
    ['The River Gives Notice', 'oddwater'],
  ]);
});

describe.each(listSamples())('$name', ({ id }) => {
  const sample = readSample(id);
  const pages = ofKind(sample, 'page');
  const boxes = pages.flatMap((page) => boxesOf(page.markdown));
  const lines = ofKind(sample, 'fight')
    .flatMap((fight) => [fight, ...fight.waves])
    .flatMap(({ roster }) => roster);

  test('links only to its own records, and places every one of them', () => {
    const ids = sample.records.map((record) => record.id);
    expect(ids).toEqual(expect.arrayContaining(pages.flatMap((page) => linkedIds(page.markdown))));
    const placeable = sample.records.filter(({ kind }) => kind !== 'page' && kind !== 'session');
    expect(new Set(pages.flatMap((page) => placedIds(page.markdown)))).toEqual(
      new Set(placeable.map((record) => record.id)),
    );
  });

  test('fields creatures of the library, with tactics, and bounds on each formula', () => {
    expect(lines).not.toHaveLength(0);
    for (const line of lines) {
      expect(libraryOf(sample.ruleSet).creature(line.creatureId), line.id).toBeDefined();
      expect(line.tactics, line.id).not.toBe('');
      if (followsParty(line.count)) expect([line.floor, line.ceiling]).not.toContain(null);
    }
  });

  test('cues each of its checks from a read-aloud', () => {
    const cued = boxes.flatMap(({ cues }) => cues.map(({ checkId }) => checkId));
    expect(new Set(cued)).toEqual(new Set(sample.records.filter(isCheck).map(({ id }) => id)));
  });

  test('has balances that equal its receipts', () => {
    const received = rowsOfKind(sample.history, 'receipt').flatMap(({ body }) => body.lines);
    expect(received).not.toHaveLength(0);
    expect(sample.state.party.holdings).toEqual(sumHoldings(received));
  });

  test('has five or more read-alouds, of three to five sentences, to "you", with no mechanics', () => {
    expect(boxes.length).toBeGreaterThanOrEqual(5);
    const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });
    for (const box of boxes) {
      const spoken = plainText(box.spoken);
      const { length } = [...sentences.segment(spoken)];
      expect(length, box.title).toBeGreaterThanOrEqual(3);
      expect(length, box.title).toBeLessThanOrEqual(5);
      expect(spoken).toMatch(/\byour?\b/i);
      expect(spoken).not.toMatch(/\b(DC|HP|AC|\d*d\d+|save|check|roll|the party)\b/);
    }
  });
});

test('The Honey Debt has checks in the words of its rules, each with a consequence and an end', () => {
  const sample = readSample('the-honey-debt');
  const rules = ruleSetOf(sample);
  expect(ofKind(sample, 'check')).toHaveLength(3);
  for (const check of ofKind(sample, 'check')) {
    if (check.attempt) expect(rules.skills).toContain(check.attempt.using);
    if (check.save) expect(rules.saves).toContain(check.save.using);
    expect(check.damage + check.condition + check.failure).not.toBe('');
    expect(check.ends).not.toBe('');
  }
});

test('The Honey Debt has an easy fight and then a hard one, for three to five heroes', () => {
  const sample = readSample('the-honey-debt');
  const sheets = sample.state.party.heroes.map((hero) => hero.sheet);
  const ratings = ofKind(sample, 'fight').map((fight) =>
    outlooksFor(fight, ruleSetOf(sample), sheets, libraryOf('fifth').creature).map(
      ({ partySize, foes, rating }) => `${partySize} v ${foes}: ${rating.label}`,
    ),
  );
  expect(ratings).toEqual([
    ['3 v 5: Easy', '4 v 6: Easy', '5 v 7: Easy'],
    ['3 v 3: Hard', '4 v 5: Hard', '5 v 6: Hard'],
  ]);
});

describe('The River Gives Notice', () => {
  const sample = readSample('the-river-gives-notice');
  const rules = ruleSetOf(sample);
  const bodies = ofKind(sample, 'rules').map(({ body }) => body);
  const challenges = bodies.map((body) => challengeSchema.parse(body));
  const fights = ofKind(sample, 'fight');

  test('has the usual Company, as it ships and unhurt', () => {
    const { heroes } = sample.state.party;
    expect(heroes.map(({ name, sheet, vitals }) => [name, sheet, vitals.hp])).toEqual(
      STARTING_HEROES.slice(0, 4).map(({ name, sheet }) => [name, sheet, heroNumbers(sheet).maxHp]),
    );
  });

  test('can afford lodging, a draught and a rope', () => {
    const { prices, supplies } = OUR_HOUSE;
    const purse = sample.state.party.holdings.find(({ kind }) => kind === 'coin');
    expect(purse.amount).toBeGreaterThanOrEqual(
      prices.lodging + supplies['healing-draught'].price + supplies.rope.price,
    );
  });

  test('has no field that the rules pass over', () => {
    expect(challenges).toMatchObject(bodies);
    for (const { terms = {} } of fights) expect(rules.check('terms', terms)).toMatchObject(terms);
  });

  test('has each form of challenge, and a safe way and a risky one over the weir', () => {
    const forms = challenges.map(({ form }) => form);
    expect(forms.toSorted()).toEqual(['check', 'chest', 'chest', 'hazard', 'puzzle']);
    const approaches = challenges.flatMap((challenge) => challenge.approaches);
    expect(approaches.map(({ riskPercent }) => riskPercent)).toEqual([0, 50]);
    expect(rules.skills).toEqual(expect.arrayContaining(approaches.map(({ skill }) => skill)));
  });

  test('has a chest that pays through a bounty, and names supplies that the shop knows', () => {
    const guarded = challenges.find(({ fightId }) => fightId !== null);
    expect(fights.find(({ id }) => id === guarded.fightId).terms.bounty.gold).toBeGreaterThan(0);

    const items = challenges.flatMap(({ prize, failure }) => [
      ...prize.items,
      ...failure.loss.items,
    ]);
    const names = [...items.map(({ name }) => name), ...challenges.map((each) => each.bonusItem)];
    expect(names.filter((name) => name && !named(OUR_HOUSE.supplies, name))).toEqual([]);
  });
});
