// The newest fixtures must agree with the code, and must hold one of everything that is stored.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { historyBodySchema } from '@/lib/engine/history';
import { momentSchema } from '@/lib/engine/night/moment';
import { FORMAT_VERSION } from '@/lib/formats/stored-json';
import { recordSchema } from '@/lib/prep/records';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { db } from '../database/database';
import { shippedMigrations } from '../database/migrations';
import { assetPath } from '../package-root';
import { adviceFor, everyFixture, presentFixture } from './testing/fixture-folder';
import { tabOn, useFixture } from './testing/open-fixture';
import { partAt, rulePartsIn, shapesOf } from './testing/rule-shapes';
import { DOCUMENT_SCHEMAS, sharedShapes, storedShapes } from './testing/shapes';
import { JSON_COLUMNS, storedThings } from './testing/stored-things';

const fixture = presentFixture();
const advice = adviceFor(FORMAT_VERSION);

const ADD_ONE = `The fixtures hold none of these. Play one in lib/server/stored-formats/testing/make. ${advice}\n`;

/** Filled by PostgreSQL's processes or by a restore, and never by play. */
const NOT_FROM_PLAY = ['ServerValue', 'Attempt'];

const without = (all, some) => all.filter((each) => !some.includes(each));
const namesOf = (union, field) =>
  union.options.flatMap(({ shape }) => shape[field].options ?? shape[field].value);

/** Each model's rows, as `{ model, rows }`. */
function everyTable() {
  const schema = readFileSync(assetPath('prisma', 'model.prisma'), 'utf8');
  const models = [...schema.matchAll(/^model (\w+)/gm)].map(([, model]) => model);
  return Promise.all(
    without(models, NOT_FROM_PLAY).map(async (model) => {
      return { model, rows: await db()[model[0].toLowerCase() + model.slice(1)].findMany() };
    }),
  );
}

test('no stored shape has changed since the fixtures were made', () => {
  const [recorded, present] = [
    fixture.read('shapes.txt.gz').toString().trimEnd().split('\n'),
    storedShapes(),
  ];
  const changes = [
    ...without(recorded, present).map((line) => `was ${line}`),
    ...without(present, recorded).map((line) => `is  ${line}`),
  ];
  expect(changes, `A stored shape has changed. ${advice}\n`).toEqual([]);
});

test.each(['sqlite', 'postgres'])('the fixtures were made with every %s migration', (dialect) => {
  const names = shippedMigrations(dialect).map(({ name }) => name);
  expect(Object.keys(fixture.facts.migrations[dialect]), advice).toEqual(names);
  const counts = everyFixture().map(({ facts }) => Object.keys(facts.migrations[dialect]).length);
  const why =
    'Each format needs a migration of its own, if only a comment: that is what makes an older release refuse the database. See docs/reference/stored-formats.md.';
  expect(counts, why).toEqual([...new Set(counts)]);
});

test('whatever the shared schemas leave unchecked is known to be a shape of a rule set', () => {
  const unchecked = sharedShapes()
    .filter((line) => /: unknown|others\(unknown\)/.test(line))
    .map((line) =>
      line
        .split(': ')[0]
        .replace(/\[\]|\{\}/g, '')
        .replace(/(?<!^record)<[^>]+>/g, ''),
    );
  const why = 'Give each a schema and a place in lib/server/stored-formats/testing/rule-shapes.ts.';
  expect(unchecked).toContain('party.heroes.sheet');
  expect(
    unchecked.filter((path) => !partAt(path)),
    why,
  ).toEqual([]);
});

describe('the fixtures hold', () => {
  useFixture(fixture);
  let things;
  const valuesOf = (wanted) =>
    things.filter(({ kind }) => kind === wanted).map(({ value }) => value);

  beforeAll(async () => {
    things = (await storedThings()).map((thing) => ({ ...thing, value: thing.read() }));
  }, 120_000);

  test('something in every column of the model', async () => {
    const empty = (await everyTable()).flatMap(({ model, rows }) => {
      if (rows.length === 0) return model;
      const unused = Object.keys(rows[0]).filter((field) =>
        rows.every((row) => row[field] === null),
      );
      return unused.map((field) => `${model}.${field}`);
    });
    expect(empty, ADD_ONE).toEqual([]);
  });

  test('JSON only where it is known to be, and all of it under a version', async () => {
    const columns = (await everyTable()).flatMap(({ model, rows }) =>
      Object.keys(rows[0] ?? {})
        .filter((field) =>
          rows.some((row) => typeof row[field] === 'string' && /^[[{]/.test(row[field])),
        )
        .map((field) => `${model}.${field}`),
    );
    const why = 'Store JSON through storedFormat, and list its column in testing/stored-things.ts.';
    expect(columns.sort(), why).toEqual(Object.keys(JSON_COLUMNS).sort());
    const unversioned = things.filter(({ text }) => JSON.parse(text).version !== FORMAT_VERSION);
    expect(
      unversioned.map(({ column }) => column),
      why,
    ).toEqual([]);
  });

  test('every kind of record, document, history row and moment', () => {
    const history = valuesOf('history');
    const documents = things.filter(({ column }) => column === 'TableDocument.body');
    const missing = [
      ...without(
        namesOf(recordSchema, 'kind'),
        valuesOf('record').map(({ kind }) => kind),
      ),
      ...without(
        Object.keys(DOCUMENT_SCHEMAS),
        documents.map(({ kind }) => kind),
      ),
      ...without(
        namesOf(historyBodySchema, 'kind'),
        history.map(({ kind }) => kind),
      ),
      ...without(
        namesOf(momentSchema.shape.event, 'what'),
        history.map(({ event }) => event?.what),
      ),
    ];
    expect(missing, ADD_ONE).toEqual([]);
  });

  test.each(RULE_SETS.map((rules) => [rules.id, rules]))('each shape of %s', (_, rules) => {
    const parts = things.filter((thing) => thing.rules === rules).flatMap(rulePartsIn);
    expect(
      without(
        Object.keys(shapesOf(rules)),
        parts.map(({ part }) => part),
      ),
      ADD_ONE,
    ).toEqual([]);
  });

  test('play that stopped in the middle of things', async () => {
    const tabs = await Promise.all(fixture.campaigns.map(({ id }) => tabOn(id)));
    const states = tabs.map(({ state }) => state);
    const sites = states.flatMap((state) => state.sites);
    const situations = {
      'an open prompt under each rule set': states.every(({ now }) => now.prompts.length > 0),
      'an undone step under each rule set': tabs.every(({ update }) => update.redo),
      "a reaction's rewind": tabs.some(({ fight }) => fight?.rewind?.touched.length > 0),
      'a paused fight': states.some(({ fights }) => fights.length > 1),
      'a void receipt': await db().historyRow.count({ where: { kind: 'receipt', liveKey: null } }),
      'a load among the steps': await db().undoStep.count({ where: { isLoad: true } }),
      'a record that was erased': await db().prepRecord.count({ where: { body: '' } }),
      'a published recap': valuesOf('record').some(({ published }) => published),
      'a delve': sites.some(({ partyRoomId }) => partyRoomId),
      'a restock': sites.some(({ restocked }) => restocked.length > 0),
      'an expedition': states.some(({ runs }) => runs.some(({ isFinished }) => !isFinished)),
    };
    expect(
      Object.keys(situations).filter((name) => !situations[name]),
      ADD_ONE,
    ).toEqual([]);
  });

  test('some of each key whose making is stored', () => {
    const keys = fixture.campaigns.map((campaign) => campaign.keys);
    const unpinned = Object.keys(keys[0]).filter((what) =>
      keys.every((each) => !each[what].length),
    );
    expect(unpinned, ADD_ONE).toEqual([]);
  });
});
