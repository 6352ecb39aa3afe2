import {
  button,
  call,
  connectScreen,
  expect,
  expectNoAxeFindings,
  openOddwater,
  press,
  region,
  row,
  signUp,
  test,
  visit,
} from './support';

const HEROES = ['Maud Tarrow', 'Finch', 'Ottoline Sedge', 'Brother Wick'];

test(
  'book 1: travel, a chest, a defeat, the Temple, and a reward on both sides of a load',
  { tag: '@night' },
  async ({ page, app, openWindow }) => {
    const group = (name, within = page) => within.getByRole('group', { name, exact: true });
    const dialog = page.getByRole('dialog');
    const expectAt = (name) => expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

    await signUp(page, app);
    const id = await openOddwater(page);
    const tv = await connectScreen(page, await openWindow());

    /** The live receipts by name, oldest first, and what they come to for the purse and for Finch. */
    async function ledger() {
      const { rows } = await call(page, `/api/campaigns/${id}/ledger`);
      const lines = rows.flatMap(({ body }) => body.lines);
      const total = (isCounted) => lines.filter(isCounted).reduce((sum, l) => sum + l.amount, 0);
      return {
        receipts: rows.map(({ body }) => body.name).reverse(),
        gold: total(({ kind }) => kind === 'coin'),
        xp: total(({ kind, holderName }) => kind === 'xp' && holderName === 'Finch'),
        draughts: total(({ item }) => item === 'Healing Draught'),
      };
    }
    let expected = { receipts: [], gold: 0, xp: 0, draughts: 0 };
    async function expectLedger(totals = {}, ...newReceipts) {
      expected = { ...expected, receipts: [...expected.receipts, ...newReceipts], ...totals };
      await expect.poll(ledger).toEqual(expected);
    }

    async function fight(name, ...whoFalls) {
      await button(group(name), 'Start fight').click();
      await button(dialog, 'Begin').click();
      await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
      for (const who of whoFalls) {
        await button(page, new RegExp(`Damage ${who}$`)).click();
        await page.keyboard.type('99\n');
        await expect(row(page, who)).toContainText(/Defeated|Fallen/);
      }
      await button(page, 'End fight').click();
      await expect(page.getByRole('heading', { name: 'Just ended' })).toBeVisible();
    }

    async function openChest(name, die) {
      await group(name).getByLabel('The d6').fill(die);
      await button(group(name), 'Open it').dblclick();
    }

    await test.step('the Company sets out, and chatters on both screens', async () => {
      await button(page, 'Start session').click();
      await visit(page, 'Party');
      await button(page, /usual four/).click();
      await expect(page.getByText('Brother Wick').first()).toBeVisible();
      await visit(page, 'Expedition');
      await button(page.getByRole('article', { name: 'The Forsaken Woods' }), 'Set out').click();
      await button(dialog, 'Set out at Basic').click();

      await expectAt('The Old Road');
      const chatter = /Maud Tarrow.*What time do you make it\?.*Finch.*Lunch, behind us/;
      await expect(region(page, 'Heard here')).toHaveText(chatter);
      await expect(tv.getByRole('list', { name: 'What is said' })).toHaveText(chatter);
      await expect(tv.getByText('The Divided Trail')).toHaveCount(0);
      await expect(region(page, 'Where to go')).toContainText('Road Mark is required first.');
      await expectNoAxeFindings(page);
      await expectLedger();
    });

    await test.step('a fight that is broken off and then won pays for each foe once', async () => {
      await fight('Road Mark', 'Stump Crawler');
      await visit(page, 'Expedition');
      await expect(group('Road Mark')).toContainText('1 foe beaten already');
      await fight('Road Mark', 'Brambling A', 'Brambling B');
      await button(page, /^Award/).click();
      await expectLedger({ gold: 6, xp: 6 }, 'Road Mark');
      await expect(page.getByText('Spoils awarded')).toBeVisible();
      await press(page, 'n');
      await button(group('Road Mark'), 'Award the spoils').click();
      await expectLedger({ gold: 11, xp: 11 }, 'Road Mark');
    });

    await test.step('a chest takes a real d6, and opens once', async () => {
      await openChest('Road Cache', '6');
      await expectLedger({ gold: 19, draughts: 1 }, 'Road Cache: opened');
    });

    await test.step('travel brings a Perception check, which outlasts a reload', async () => {
      await button(page, 'Travel to The Divided Trail').click();
      await expectAt('The Divided Trail');
      // The second half of a double click, on a button that has just taken the first one's place.
      await button(page, 'Travel to Briar Crossing').hover();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await expect(button(page, 'Travel to Briar Crossing')).not.toBeFocused();
      await expect(page.getByPlaceholder('the d20')).toBeFocused();
      await button(page, 'Show the ways').click();
      await expect(tv.getByRole('list', { name: 'The ways on' })).toContainText(
        'Towards the smoke',
      );
      await expect(region(page, 'Heard here')).not.toContainText('What time');
      await page.reload();
      await page.getByPlaceholder('the d20').fill('12');
      await press(page, 'Enter');
      await expect(tv.getByText(/moss on every side/)).toBeVisible();
      await expectLedger({ xp: 13 }, 'Perception at The Divided Trail');
    });

    await test.step('a defeat pays nothing, and the run is resumed after the Temple', async () => {
      await button(page, 'Travel to Briar Crossing').click();
      await expectAt('Briar Crossing');
      await fight('Briar Crossing', 'Briar sneak A', ...HEROES);
      await expect(tv.getByRole('heading', { level: 1 })).toHaveText('The Company is defeated');
      await expectLedger();

      await page.getByRole('link', { name: 'Carry them to the Temple' }).click();
      await button(page, /^Resurrection of Finch/).click();
      await button(page, 'Resume The Forsaken Woods').click();
      await expectAt('Briar Crossing');
      await expect(group('Briar Crossing')).toContainText('3 Briar sneaks');
      await expect(button(group('Briar Crossing'), 'Start fight')).toBeVisible();
      // With nobody alive and too little gold, the Temple raises one hero for nothing.
      await expectLedger({ gold: 19 }, 'Resurrection of Finch');
    });

    await test.step('the branch that was not taken is closed', async () => {
      await button(page, 'Travel to The Divided Trail').click();
      await expect(region(page, 'Where to go')).toContainText(
        'The way to The Charcoal Burner closed when the Company chose Briar Crossing.',
      );
    });

    await test.step('a save, a reward, a load, and the reward again', async () => {
      const atTheSave = expected;
      await button(page, 'Saves').click();
      await button(group('Slot 1', dialog), 'Save here').click();
      await expect(group('Slot 1', dialog)).toContainText('The Divided Trail, The Forsaken Woods');
      await expect(group('Slot 1', dialog)).toContainText('19 gold');
      await press(page, 'Escape');

      await openChest('The One-Eyed Jack', '1');
      await expectLedger({ gold: 29, draughts: 2 }, 'The One-Eyed Jack: opened');
      await button(page, 'Travel to Briar Crossing').click();
      await expectAt('Briar Crossing');

      await button(page, 'Saves').click();
      await button(group('Slot 1', dialog), 'Load').click();
      await expectAt('The Divided Trail');
      await expect(tv.getByRole('heading', { level: 1 })).toHaveText('The Divided Trail');
      await expectLedger(atTheSave);

      await openChest('The One-Eyed Jack', '1');
      await expectLedger({ gold: 29, draughts: 2 }, 'The One-Eyed Jack: opened');
      await visit(page, 'Ledger');
      await expect(region(page, 'Balances')).toContainText('29 gold');
      await expect(button(page, /^The One-Eyed Jack: opened/)).toHaveCount(1);
    });
  },
);

test('a book’s combat is rehearsed for nothing, and then won by a surrender', async ({
  page,
  app,
}) => {
  const combat = page.getByRole('group', { name: 'Road Mark', exact: true });
  const dialog = page.getByRole('dialog');
  await signUp(page, app);
  await openOddwater(page);
  await visit(page, 'Party');
  await button(page, /usual four/).click();
  await expect(page.getByText('Brother Wick').first()).toBeVisible();
  await visit(page, 'Expedition');
  await button(page.getByRole('article', { name: 'The Forsaken Woods' }), 'Set out').click();
  await button(dialog, 'Set out at Basic').click();

  async function beginAndFell(name) {
    await button(dialog, 'Begin').click();
    await button(page, new RegExp(`Damage ${name}$`)).click();
    await page.keyboard.type('99\n');
    await expect(row(page, name)).toContainText('Defeated');
  }

  await button(combat, 'Rehearse').click();
  await button(page, 'Start the rehearsal').click();
  await beginAndFell('Stump Crawler');
  await button(page, 'Leave').click();
  await expect(combat).toContainText('1 Stump Crawler');

  await button(combat, 'Start fight').click();
  await beginAndFell('Stump Crawler');
  await button(page, 'End fight').click();
  await button(page, 'Count them').click();
  await expect(combat).toContainText('Broken off');
  await expect(button(page, 'Award the spoils')).toHaveCount(1);
  await page.getByRole('link', { name: 'Back to the expedition' }).click();
  await expect(page.getByRole('heading', { name: 'The Old Road', level: 1 })).toBeVisible();
  await expect(combat).toContainText(/Not yet awarded.*11 gold/);
  await button(page, 'Award the spoils').click();
  await expect(combat).toContainText(/Won.*\+11 gold/);
  await expect(button(page, 'Travel to The Divided Trail')).toBeVisible();
});
