// The promise itself: whatever any release stored opens whole in this one.
import { describe, expect, test } from 'vitest';
import * as screenStreamRoute from '@/app/api/screen/[token]/stream/route';
import { FORMAT_VERSION, upgraded } from '@/lib/formats/stored-json';
import { checkPassword } from '../accounts/check-password';
import { createGm } from '../accounts/create-gm';
import { importAs } from '../campaigns/testing/transfer';
import { db } from '../database/database';
import { checksum, shippedMigrations } from '../database/migrations';
import { redeemCode } from '../screen/tv-code';
import { hashOf } from '../table/frozen-values';
import { callRoute, makeGm } from '../testing';
import { streamReader } from '../testing/stream-reader';
import { factsOf, idsFound, loaded, playOn, retraced } from './testing/facts';
import { adviceFor, everyFixture } from './testing/fixture-folder';
import { madeKeysOf } from './testing/made-keys';
import { tabOn, useFixture } from './testing/open-fixture';
import { rulePartsIn, shapesOf } from './testing/rule-shapes';
import { storedThings } from './testing/stored-things';
import { valuesLost, valuesOf } from './testing/values';

const SLOW = { timeout: 180_000 };

async function playersViewAt(token: string) {
  const stream = streamReader(await callRoute(screenStreamRoute.GET, null, { params: { token } }));
  const { view } = await stream.next();
  await stream.leave();
  return view;
}

for (const fixture of everyFixture()) {
  const { format, migrations, gms, invitation } = fixture.facts;
  const advice = adviceFor(format);

  test.each(['sqlite', 'postgres'])(
    `${fixture.name}: its %s migrations are unedited`,
    (dialect) => {
      const shipped = shippedMigrations(dialect).map((each) => [each.name, checksum(each)]);
      const made = Object.entries(migrations[dialect]);
      expect(shipped.slice(0, made.length), advice).toEqual(made);
    },
  );

  async function expectWhole(tab, campaign) {
    expect(await factsOf(tab), advice).toEqual(campaign.holds);
    expect(valuesLost(campaign.values, await valuesOf(tab.id)), advice).toEqual([]);
    expect(await idsFound(tab, campaign.search.words), advice).toContain(campaign.search.finds);
  }

  async function expectPlayable(tab, campaign) {
    expect(await loaded(tab), advice).toEqual(campaign.loaded);
    await playOn(tab, campaign.playOn);
    expect(await tab.refusal(campaign.paidAlready), advice).toMatch(/already/);
  }

  // The tests run in order on one copy, and those that change it come last.
  describe(fixture.name, SLOW, () => {
    useFixture(fixture);

    test('each GM signs in, and the invitation and the TV code still work', async () => {
      const address = '127.0.0.1';
      for (const { name, password } of gms) {
        const gm = await checkPassword({ name: name.toUpperCase(), password, address });
        expect(gm?.name, advice).toBe(name);
        expect(await checkPassword({ name, password: 'not this one', address })).toBeNull();
      }
      await createGm({ token: invitation, name: 'A third', password: 'invited long ago' });
      const { code, token } = fixture.campaigns.find((campaign) => campaign.code);
      expect(await redeemCode(code, address)).toBe(`/screen/${token}`);
    });

    test("every piece of JSON is read, and no schema drops a field, not even a rule set's", async () => {
      const things = (await storedThings()).filter(({ kind }) => kind !== 'view');
      for (const { column, kind, text, read, rules } of things) {
        const { version, data } = JSON.parse(text);
        const where = `A ${kind} in ${column} is not read as it was stored. ${advice}\n`;
        expect(read, where).not.toThrow();
        const value = read();
        expect(value, where).toMatchObject(upgraded(kind, version, data));
        for (const own of rulePartsIn({ kind, value, rules })) {
          const parsed = shapesOf(rules)[own.part].safeParse(own.value);
          expect(parsed.data ?? parsed.error, `${rules.id}/${own.part}: ${where}`).toMatchObject(
            own.value,
          );
        }
      }
    });

    test('a frozen value is still named by the same hash', async () => {
      for (const { hash, body } of await db().frozenValue.findMany()) {
        expect(hashOf(JSON.parse(body).data), advice).toBe(hash);
      }
    });

    describe.each(fixture.campaigns.map((each) => [each.sample, each]))(
      '%s',
      (sample, campaign) => {
        test("the player link opens, on a view in today's shape", async () => {
          const view = await playersViewAt(campaign.token);
          const rebuilt = (await tabOn(campaign.id)).update.screen.view;
          expect(view, advice).toEqual(rebuilt);
        });

        test('it holds all that it held', async () =>
          expectWhole(await tabOn(campaign.id), campaign));

        test('keys are made as they were', async () => {
          const keys = await madeKeysOf(await tabOn(campaign.id), campaign.importedFiles);
          for (const [what, made] of Object.entries(campaign.keys)) {
            const gone = made.filter((key) => !keys[what].includes(key));
            expect(gone, `These ${what} are no longer made. ${advice}\n`).toEqual([]);
          }
        });

        test('every old command is known as a retry, and is not done again', async () => {
          const tab = await tabOn(campaign.id);
          const { revision } = tab;
          for (const envelope of campaign.sent) {
            const { entry, error } = await (await tab.post(envelope)).json();
            const why = `${envelope.command.type}: ${error} A default changes a command's hash, so make a new field optional. ${advice}\n`;
            expect(entry?.revision, why).toBe(envelope.revision + 1);
          }
          expect((await tab.reload()).revision).toBe(revision);
        });

        test('redo and undo go all the way, and back', async () => {
          expect(await retraced(await tabOn(campaign.id)), advice).toEqual(campaign.retraced);
        });

        test('every save loads, the prompts are answered, and play goes on', async () => {
          await expectPlayable(await tabOn(campaign.id), campaign);
        });

        test('its export imports to the same facts, and is played on too', async () => {
          const tab = await importAs(await makeGm(), new Uint8Array(fixture.read(`${sample}.zip`)));
          await expectWhole(tab, campaign);
          await expectPlayable(tab, campaign);
        });
      },
    );
  });
}

test('every format so far has its fixtures', () => {
  const formats = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
  const advice = 'Run "npm run fixtures" for a new format, and never delete an old one.';
  expect(
    everyFixture().map(({ facts }) => facts.format),
    advice,
  ).toEqual(formats);
});
