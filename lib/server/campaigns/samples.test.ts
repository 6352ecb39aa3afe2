import { describe, expect, test } from 'vitest';
import { rowsOfKind } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { tonightOf } from '@/lib/engine/night/tonight';
import { boxesOf, placedIds, plainText } from '@/lib/prep/markdown';
import { outlooksFor } from '@/lib/prep/outlook';
import { findingsOfCampaign } from '@/lib/prep/readiness';
import { isUpToDate, snapshotOf } from '@/lib/prep/recap/publish-recap';
import { recapIdOf } from '@/lib/prep/records/recap';
import { referencesOf } from '@/lib/prep/references';
import { followsParty } from '@/lib/prep/roster-count';
import { isCheck, isOfOneNight } from '@/lib/prep/session-edits';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { challengeSchema } from '@/lib/rulesets/oddwater/challenges/challenge';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { STARTING_HEROES } from '@/lib/rulesets/oddwater/heroes';
import { named, OUR_HOUSE } from '@/lib/rulesets/oddwater/house';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { libraryOf } from '../library';
import { useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';
import { findCreature } from './read-creatures';
import { listSamples, readSample } from './samples';

useTestDatabase();

const prepOf = (sample) => new Map(sample.records.map((record) => [record.id, record]));
const creatureIn = (sample, id) => findCreature(sample, prepOf(sample), id);
const ofKind = (sample, kind) => sample.records.filter((record) => record.kind === kind);

test.each(['nothing', '..', '../fifth', ''])('"%s" is no sample', (id) => {
  expect(readSample(id)).toBeUndefined();
});

test('there is a sample for each rule set', () => {
  expect(listSamples().map(({ name, ruleSet }) => [name, ruleSet])).toEqual([
    ['The Honey Debt', 'fifth'],
    ['The River Gives Notice', 'oddwater'],
    ['The Siege Goes On', 'whitebox'],
  ]);
});

describe.each(listSamples())('$name', ({ id }) => {
  const sample = readSample(id);
  const pages = ofKind(sample, 'page');
  const rooms = ofKind(sample, 'room');
  const inRooms = rooms.flatMap((room) => placedIds(room.markdown));
  const boxes = [...pages, ...rooms].flatMap(({ markdown }) => boxesOf(markdown));
  const lines = ofKind(sample, 'fight')
    .flatMap((fight) => [fight, ...fight.waves])
    .flatMap(({ roster }) => roster)
    .concat(ofKind(sample, 'group').flatMap(({ members }) => members));

  test('raises no findings, and has dismissed none', () => {
    const isInLibrary = (creatureId) => Boolean(libraryOf(sample.ruleSet).creature(creatureId));
    expect(findingsOfCampaign(sample, isInLibrary)).toEqual([]);
    expect(ofKind(sample, 'session').flatMap(({ dismissed }) => dismissed)).toEqual([]);
  });

  test('refers to nothing that is missing, and uses every picture and creature that it has', () => {
    const referred = sample.records.flatMap(referencesOf);
    const prep = prepOf(sample);
    expect(referred.filter((each) => !prep.has(each) && !creatureIn(sample, each))).toEqual([]);
    const own = [...ofKind(sample, 'image'), ...ofKind(sample, 'creature')];
    expect(own.filter((record) => !referred.includes(record.id))).toEqual([]);
  });

  test('puts each scene, fight, check and reward on exactly one one-sheet or in one room', () => {
    const prep = prepOf(sample);
    const placed = pages
      .filter(({ role }) => role === 'one-sheet')
      .flatMap((page) => placedIds(page.markdown))
      .concat(inRooms)
      .filter((each) => isOfOneNight(prep.get(each)));
    const ids = sample.records.filter(isOfOneNight).map((record) => record.id);
    expect(placed.toSorted()).toEqual(ids.toSorted());
  });

  test.each(ofKind(sample, 'fight'))('starts $name, with its waves waiting', async (planned) => {
    const tab = await openCampaign({ sample: id });
    await tab.send({ type: 'fight.start', plannedId: planned.id });
    expect(tab.fight).toMatchObject({ name: planned.name, round: 1 });
    const creatures = tab.fight.combatants.filter(({ kind }) => kind === 'creature');
    expect(new Set(creatures.map(({ name }) => name))).toEqual(
      new Set(planned.roster.map((line) => line.name || creatureIn(sample, line.creatureId).name)),
    );
    expect(tab.fight.waves).toHaveLength(planned.waves.length);
  });

  test('gives each creature tactics, and each formula bounds', () => {
    expect(lines).not.toHaveLength(0);
    for (const line of lines) {
      expect(creatureIn(sample, line.creatureId), line.id).toBeDefined();
      expect(line.tactics, line.id).not.toBe('');
      if (followsParty(line.count)) expect([line.floor, line.ceiling]).not.toContain(null);
    }
  });

  test('cues each check from a read-aloud, unless a room holds it', () => {
    const cued = boxes.flatMap(({ cues }) => cues.map(({ checkId }) => checkId));
    const ids = sample.records.filter(isCheck).map((check) => check.id);
    expect(new Set(cued)).toEqual(new Set(ids.filter((each) => !inRooms.includes(each))));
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

describe('The Honey Debt', () => {
  const sample = readSample('the-honey-debt');
  const prep = prepOf(sample);
  const rules = ruleSetOf(sample);
  const { nights, party, progress } = sample.state;
  const sessions = inOrderOfPlay(ofKind(sample, 'session'));
  const [first] = sessions;

  function onFirstSheet(kind) {
    const placed = placedIds(prep.get(first.oneSheetId).markdown);
    return placed.filter((id) => prep.get(id).kind === kind);
  }

  test('has three nights: one played, one tonight and a finale', () => {
    expect(sessions.map(({ number, name, isFinale }) => [number, name, isFinale])).toEqual([
      [1, 'Ninety Pounds of Wax', false],
      [2, 'Telling the Bees', false],
      [3, 'Quarter Day', true],
    ]);
    expect(nights.played).toMatchObject([{ sessionId: first.id, came: { length: 4 } }]);
    expect(nights.played[0].endedAt).toBeGreaterThan(nights.played[0].startedAt);
    expect(tonightOf(sessions, nights)).toBe(sessions[1]);
  });

  test('has played all of the first night, and paid all but one of its rewards', () => {
    expect(progress.scenesTicked).toEqual(onFirstSheet('scene'));
    expect(progress.fightsFinished.map(({ plannedId }) => plannedId)).toEqual(
      onFirstSheet('fight'),
    );
    const receipts = rowsOfKind(sample.history, 'receipt');
    expect(receipts.map(({ sessionId, body }) => [sessionId, body.name])).toEqual([
      [null, 'On the road so far'],
      [first.id, 'Moths at the lantern'],
      [first.id, 'Safe delivery'],
      [first.id, 'Duty on the wax'],
    ]);
    expect(onFirstSheet('reward')).toEqual(['safe-delivery', 'something-for-the-road']);
  });

  test('leaves a debt, a promise and a quest open', () => {
    const settled = progress.threadsSettled.map(({ threadId }) => threadId);
    const open = ofKind(sample, 'thread').filter(({ id }) => !settled.includes(id));
    expect(open.map(({ type }) => type).toSorted()).toEqual(['debt', 'promise', 'quest']);
  });

  test('remembers only facts, routes and NPCs that are in its prep', () => {
    const { factsLearned, routesClosed, favour, npcsMet } = progress;
    expect(new Set(routesClosed.map(({ as }) => as))).toEqual(new Set(['found', 'lost']));
    for (const { factId, routeId } of routesClosed) {
      expect(prep.get(factId).routes.map(({ id }) => id)).toContain(routeId);
    }
    const kindsOf = (entries) =>
      new Set(entries.map((each) => prep.get(each.factId ?? each.npcId)?.kind));
    expect([factsLearned, favour, npcsMet].map(kindsOf)).toEqual([
      new Set(['fact']),
      new Set(['npc']),
      new Set(['npc']),
    ]);
  });

  test('has published its recap as it stands, and gives nobody away in it', () => {
    const recap = prep.get(recapIdOf(first.id));
    expect(isUpToDate(recap, snapshotOf(recap, first, prep))).toBe(true);
    expect(recap.published.markdown).toMatch(/Mr Foolscap.*Mrs Otherwise/s);
    expect(recap.published.markdown).not.toMatch(/\[\[|nest|Hester/i);
  });

  test('has checks in the words of its rules, each roll with a consequence and an end', () => {
    const rolled = ofKind(sample, 'check').filter(({ attempt, save }) => attempt || save);
    expect(rolled).toHaveLength(13);
    for (const check of rolled) {
      if (check.attempt) expect(rules.skills).toContain(check.attempt.using);
      if (check.save) expect(rules.saves).toContain(check.save.using);
      expect(check.damage + check.condition + check.failure).not.toBe('');
      expect(check.ends).not.toBe('');
    }
  });

  test('has no fight that is trivial or deadly for three to five heroes', () => {
    const sheets = party.heroes.map((hero) => hero.sheet);
    const ratings = ofKind(sample, 'fight').map((fight) => [
      fight.name,
      outlooksFor(fight, rules, sheets, (id) => creatureIn(sample, id)).map(
        ({ partySize, foes, rating }) => `${partySize} v ${foes}: ${rating.label}`,
      ),
    ]);
    expect(Object.fromEntries(ratings)).toEqual({
      'Moths at the lantern': ['3 v 4: Medium', '4 v 5: Medium', '5 v 6: Easy'],
      'Bailiffs at the gate': ['3 v 5: Easy', '4 v 6: Easy', '5 v 7: Easy'],
      'The press-house': ['3 v 3: Hard', '4 v 5: Hard', '5 v 6: Hard'],
      Distraint: ['3 v 3: Medium', '4 v 4: Medium', '5 v 5: Medium'],
      'The heart of the lime': ['3 v 3: Hard', '4 v 5: Hard', '5 v 6: Hard'],
    });
  });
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
