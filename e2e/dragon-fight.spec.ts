import {
  call as request,
  command,
  connectScreen,
  expect,
  expectNoAxeFindings,
  expectUp,
  openLair,
  row,
  seatAt,
  signUp,
  startFight,
  test,
} from './support';

test.use({ diceSeed: 'dragon' });

const INITIATIVES = {
  Isolde: 24,
  Yevane: 22,
  Vorrakhal: 18,
  Marrow: 15,
  Kobold: 12,
  Brannoch: 9,
  Pim: 6,
};

test('a dragon in its lair is run for three rounds from the keyboard', async ({
  page,
  app,
  openWindow,
}) => {
  test.slow();
  const { event, waiting, panel, keys, enter, select, next, call, expectRows } = seatAt(page);
  await signUp(page, app);
  await openLair(page);
  const tv = await connectScreen(page, await openWindow());
  const onTv = (name) => tv.getByRole('listitem').filter({ hasText: name });
  await startFight(page, 'The lair', INITIATIVES);

  await test.step('round 1: bless goes up, and the druid becomes a bear', async () => {
    await keys('1 u u X Enter');
    await expect(event).toContainText('Isolde casts Bless at 3rd level on 5 targets');
    await expectRows({ Isolde: 'Concentrating', Pim: 'Bless' });

    await next('Yevane');
    await keys('T');
    await page.keyboard.type('brown bear');
    await expect(page.getByRole('option', { name: /Brown Bear/ })).toBeVisible();
    await keys('Enter');
    await expectRows({ Yevane: '34 / 34' });
    await expect(onTv('Yevane')).toContainText('Brown Bear');
  });

  await test.step('the lair acts at 20, and the dragon frightens', async () => {
    await keys('n 2 x x Enter');
    await expect(waiting).toContainText(
      'Isolde: Dex save against The Stair Heaves, DC 15, with Bless',
    );
    await keys('+ -');
    await expectRows({ Yevane: 'Prone' });
    await expect(row(page, 'Isolde')).not.toContainText('Prone');

    await next('Vorrakhal');
    await keys('5 X Enter');
    await expect(waiting).toContainText('5 waiting');
    await expectNoAxeFindings(page);
    await keys('+ + + - -');
    await expectRows({ Brannoch: 'Frightened', Pim: 'Frightened' });
  });

  await test.step('shield turns a whole multiattack aside, with the same dice', async () => {
    await keys('1');
    await select('marrow');
    await keys('Enter');
    await expect(event).toContainText(
      'Marrow takes 23 piercing and fire · d20 (2) + 14 = 16 vs AC 15',
    );
    await expectRows({ Marrow: '6 / 62' });
    await expectNoAxeFindings(page);

    await keys('A');
    await expect(event).toContainText('1st level: 3 of 4 left');
    await expect(event).toContainText('misses Marrow with Claw · d20 (5) + 14 = 19 vs AC 20');
    await expectRows({ Marrow: '62 / 62' });
  });

  await test.step('a fireball, and a legendary action after it', async () => {
    await next('Marrow');
    await expectRows({ Marrow: 'AC 15' });
    await keys('1');
    await select('kob a b c d e f');
    await keys('2 8 Enter');
    await expect(event).toContainText('Kobold A, B, C, D, E and F: each fails to save');
    await expectRows({ 'Kobold F': 'Defeated', 'Kobold G': '5 / 5' });

    await keys('l 2');
    await select('yev');
    await expect(panel).toContainText('Advantage, target prone');
    await keys('Enter');
    await expect(event).toContainText('Legendary actions: 2 of 3 left');
    await expectRows({ Yevane: '19 / 34' });
  });

  await test.step('the kobolds swarm the fighter, who strikes back afraid', async () => {
    await next('Kobold G');
    await keys('1');
    await expect(panel).toContainText('Pack Tactics?');
    await select('bran');
    await keys('Enter');
    for (const letter of 'HIJKL') {
      await next(`Kobold ${letter}`);
      await keys('1 Enter');
    }
    await expectRows({ Brannoch: '92 / 112' });

    await next('Brannoch');
    await keys('1');
    await select('vor');
    await keys('Enter');
    await call('Greataxe against Vorrakhal, with disadvantage and Bless', 21);
    await call('slashing damage', 14);
    await expectRows({ Vorrakhal: '242 / 256' });

    await next('Pim');
    await expect(waiting).toContainText('Brannoch: Wis save to end Frightened, DC 19');
    await keys('+');
    await expect(row(page, 'Brannoch')).not.toContainText('Frightened');
    await next('Isolde');
    await keys('-');
    await expectRows({ Pim: 'Frightened' });
  });

  await test.step("round 2: the bear's attacks are blessed, and the lair burns", async () => {
    await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
    await next('Yevane');
    await keys('1 Enter');
    await expect(waiting.getByLabel('Bite against Vorrakhal')).toBeFocused();
    await keys('Escape G');
    await expect(event).toContainText(
      'd20 with disadvantage (11 dropped, 3) + 5 + 1d4 (3) = 11 vs AC 19',
    );

    await keys('n');
    await expect(panel).toContainText('Used last');
    await keys('1');
    await select('pim');
    await keys('Enter G');
    await expect(event).toContainText('8 fire, halved by the save: 4, resisted: 2');
    await expectRows({ Pim: '73 / 75' });
  });

  await test.step('the breath ends the bear, fells the wizard and breaks the blessing', async () => {
    await next('Vorrakhal');
    await keys('6 X Enter');
    await expect(event).toContainText('Fire Breath deals 65 on a failure');
    await call('Isolde: Dex save against Fire Breath, DC 21', 12);
    await keys('- - + -');
    await expectRows({
      Isolde: '28 / 93',
      Yevane: '41 / 87',
      Marrow: 'Dying',
      Brannoch: '60 / 112',
      Pim: '41 / 75',
    });
    await expect(waiting).toContainText('Isolde: Con save to keep concentrating, DC 32');
    await keys('-');
    await expect(page.getByRole('list', { name: 'Order of turns' })).not.toContainText('Bless');
    await expect(onTv('Pim')).not.toContainText('Bless');

    await next('Marrow');
    await call('Death save', 1);
    await expectRows({ Marrow: '0 made, 2 failed' });

    await keys('l 3');
    await select('bran');
    await keys('Enter');
    await expect(event).toContainText('Legendary actions: 1 of 3 left');
    await keys('G');
    await expectRows({ Brannoch: 'Prone46 / 112' });
  });

  await test.step('round 3: the wizard is raised, and the dragon shrugs her spell off', async () => {
    await keys('n n n n n n n n n S');
    await expect(page.getByRole('heading', { name: 'Round 3' })).toBeVisible();
    await keys('2 1 2 Enter');
    await expectRows({ Marrow: '12 / 62' });
    await expect(row(page, 'Marrow')).not.toContainText('failed');

    await keys('n n n');
    await expect(event).toContainText('Fire Breath does not recharge · 1d6 (2) = 2 vs 5');
    await keys('6 X Enter');
    await expect(page.getByRole('status', { name: 'Notices' })).toContainText('has not recharged');

    await next('Marrow');
    await keys('2 y');
    await select('vor');
    await keys('Enter');
    await call('Wis save against Hold Monster, DC 17', 9);
    await expect(waiting).toContainText('Legendary Resistance against Hold Monster? 3 of 3 left');
    await keys('g');
    await expect(event).toContainText('Legendary Resistance: 2 of 3 left');
    await expect(row(page, 'Vorrakhal')).not.toContainText('Paralyzed');

    await keys('n n n n n n n');
    await expectUp(page, 'Brannoch');
    await select('kob g h');
    await keys('d');
    await enter('9');
    await keys('Escape n n');
    await expect(page.getByRole('heading', { name: 'Round 4' })).toBeVisible();
    await expectRows({ Vorrakhal: '242 / 256', 'Kobold H': 'Defeated', 'Kobold I': '5 / 5' });
  });

  expect(await tv.content()).not.toMatch(/\b(242|Legendary|Slag|Lair actions)\b/);
});

test('a reload, an undo and a target who leaves all leave a sound fight', async ({ page, app }) => {
  const { event, waiting, panel, keys, select, next, call, expectRows } = seatAt(page);
  await signUp(page, app);
  const id = await openLair(page);
  await startFight(page, 'The lair', { ...INITIATIVES, Vorrakhal: 30 });

  async function remove(name: string) {
    const { documents } = await request(page, `/api/campaigns/${id}/table`);
    const { combatants } = documents.find(({ key }) => key.startsWith('fight:')).value;
    const { heroes } = documents.find(({ key }) => key === 'party').value;
    const leaver = [...heroes, ...combatants].find((each) => each.name === name);
    await command(page, id, { type: 'fight.remove', targetIds: [leaver.id] });
  }

  await test.step('a reload keeps the saves that wait, and the damage rolled for them', async () => {
    await keys('6 X Enter -');
    await expectRows({ Isolde: '20 / 93' });
    await page.reload();
    await expect(waiting).toContainText('4 waiting');
    await keys('p');
    await call('Yevane: Dex save', 21);
    await expectRows({ Yevane: '51 / 87' });
    await keys('Escape');
  });

  await test.step('undo takes the half-answered breath back whole, and redo returns it', async () => {
    await keys('Control+z');
    await expectRows({ Isolde: '93 / 93', Yevane: '87 / 87' });
    await expect(waiting).toBeHidden();
    await expect(panel).toContainText('ready');
    await keys('Control+Shift+z');
    await expectRows({ Isolde: '20 / 93' });
    await expect(waiting).toContainText('3 waiting');
  });

  await test.step('whoever leaves owes no save', async () => {
    await keys('+ + +');
    await expectRows({ Brannoch: '76 / 112', Pim: '57 / 75' });
    await keys('5 y');
    await select('kob a, pim');
    await keys('Enter');
    await expect(waiting).toContainText('Kobold A: Wis save');
    await remove('Kobold');
    await expect(waiting).not.toContainText('Kobold');
    await keys('-');
    await expectRows({ Pim: 'Frightened' });
    await expect(waiting).toBeHidden();
  });

  await test.step('an attack on someone who has just left falls on nobody else', async () => {
    await keys('2');
    await select('pim');
    await remove('Pim');
    await expect(row(page, 'Pim')).toBeHidden();
    await keys('Enter');
    await expect(panel).toContainText('Choose a target.');
    await expect(event).not.toContainText('Bite');
    await next('Isolde');
  });
});
