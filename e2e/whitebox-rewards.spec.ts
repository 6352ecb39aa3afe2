import { keepRecords } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  region,
  signUp,
  test,
} from './support';
import { addRecords } from './support/players-map';

const TITHES = {
  ...{ kind: 'hoard', id: 'tithes', siteId: 'keep', roomId: 'hall', name: 'Tithes' },
  lines: [
    { type: 'coins', name: 'gold pieces', count: 840, worth: 840 },
    { type: 'coins', name: 'copper pieces', count: 900, worth: 9 },
    { type: 'gems', name: 'Garnet', count: 2, worth: 400 },
  ],
};

async function newCampaign(page, app) {
  await signUp(page, app);
  return (await call(page, '/api/campaigns', { name: 'Rooks', ruleSet: 'whitebox' })).id;
}

test('a hoard earns XP for what gets home, share by share', async ({ page, app }) => {
  const id = await newCampaign(page, app);
  await addRecords(page, id, [...keepRecords('orc'), TITHES]);
  const add = (name, sheet, companion = null) =>
    command(page, id, { type: 'hero.add', name, sheet: { maxHp: 6, ...sheet }, companion });
  await add('Brann', { xpBonus: 10 });
  await add('Ila');
  await add('Odo', {}, { employerId: null, share: 50 });
  await command(page, id, { type: 'room.enter', roomId: 'hall' });
  await page.goto(`/campaigns/${id}/places/keep`);
  await page.getByLabel('900 copper pieces').uncheck();
  await button(region(page, 'Hoards'), 'Take Tithes').click();
  await expect(button(region(page, 'Hoards'), 'Part taken')).toBeVisible();
  await expect(region(page, 'Hoards')).toContainText('Tithes 9 gp');

  await page.goto(`/campaigns/${id}/ledger`);
  const haul = page.getByRole('group', { name: 'The haul' });
  await expect(haul).toContainText('1,240 gp not yet home');
  await button(haul, 'Bring it home').click();
  const dialog = page.getByRole('dialog');
  const amount = dialog.getByLabel('How much came home of 2. Great hall: Tithes');
  await amount.fill('2000');
  await expect(dialog.getByRole('alert')).toContainText('No more than 1,240 gp');
  await amount.fill('1000');
  await expect(region(page, 'Preview')).toContainText('Brann+440 XP');
  await expectNoAxeFindings(page);
  await button(dialog, 'Award XP').click();
  await expect(haul).toHaveCount(0);

  await button(page, /^1,000 gp brought home/).click();
  await expect(page.getByRole('list', { name: 'The working' }).getByRole('listitem')).toHaveText([
    '2. Great hall: Tithes, 1,240 gp − 240 gp lost on the way = 1,000 gp',
    '1,000 gp brought home, at 1 XP a gp = 1,000 XP',
    '1,000 XP ÷ 2.5 shares = 400 XP',
    'Brann: a share is 400 XP, +10% = 440 XP',
    'Odo: half a share is 200 XP',
  ]);
});

test('a house value is refused, changed, kept and put back', async ({ page, app }) => {
  await page.goto(`/campaigns/${await newCampaign(page, app)}/settings`);
  const group = page.getByRole('group', { name: 'XP for monsters' });
  const figure = group.getByRole('textbox', { name: 'XP for 2 HD' });
  await figure.fill('lots');
  await figure.press('Enter');
  await expect(group.getByRole('alert')).toHaveText(
    'XP for 2 HD is not saved. Use a whole number from 0 to 100,000.',
  );
  await figure.fill('35');
  await Promise.all([page.waitForResponse(/\/api\/.*\/settings$/), figure.press('Enter')]);
  await page.reload();
  await expect(figure).toHaveValue('35');
  await expectNoAxeFindings(page);
  await button(group, 'Back to ours 30 for XP for 2 HD').click();
  await expect(figure).toHaveValue('30');
});
