import { readFileSync } from 'node:fs';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  row,
  rows,
  signUp,
  test,
} from './support';
import { dropFile, paste, statBlock } from './support/importing';

const ADVENTURE = readFileSync(new URL('fixtures/adventure.md', import.meta.url), 'utf8');
const PARTY = 'Name,Player,Class,Level,AC,HP\nAda,Jo,Fighter,3,17,28\n';

async function openImport(page, app) {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Brinewick', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}/import`);
  await expect(region(page, 'What it reads')).toBeVisible();
  return id;
}

async function accept(page) {
  await button(page, /^Import \d/).click();
  await expect(button(page, 'Take it back')).toBeVisible();
}

const recordsOf = async (page, id) => (await call(page, `/api/campaigns/${id}/prep/whole`)).records;

test(
  'an adventure is dropped in, its proposals accepted, and a fight started',
  { tag: '@night' },
  async ({ page, app }) => {
    const id = await openImport(page, app);
    await expectNoAxeFindings(page);
    await paste(page, PARTY);
    await accept(page);
    await expect(region(page, 'What came in')).toContainText('Imported 1 hero');
    await expect(button(page, /^Undo importing Ada/)).toBeVisible();

    const before = await recordsOf(page, id);
    await dropFile(page, 'adventure.md', ADVENTURE);
    await expect(region(page, 'Preview')).toContainText('The causeway is empty');
    await expectNoAxeFindings(page);
    expect(await recordsOf(page, id)).toEqual(before);
    await accept(page);

    await dropFile(page, 'again.md', ADVENTURE);
    await expect(page.getByText('All of this is in the campaign already.')).toBeVisible();
    await expect(button(page, 'Import')).toBeDisabled();
    await button(page, 'Cancel').click();

    await button(page, 'Play it tonight instead').click();
    await expect(page.getByText('It is tonight’s session.')).toBeVisible();
    await page.getByRole('link', { name: 'Review the proposals' }).click();
    await expect(page.getByRole('navigation')).toContainText('Session 1 · tonight');
    await button(region(page, 'Proposals'), 'Accept all').click();
    await expectSaved(page);
    await page.getByRole('link', { name: 'Open the one-sheet' }).click();
    await expect(region(page, 'Proposals')).toBeHidden();
    await button(page, 'Start fight').first().click();
    await page.getByLabel("Ada's initiative").fill('12');
    await button(page, 'Begin').click();
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    await expect(rows(page).filter({ hasText: /bandit/i })).not.toHaveCount(0);
  },
);

test('a bad file names its cause, and nothing is replaced unless it is ticked', async ({
  page,
  app,
}) => {
  const id = await openImport(page, app);
  const eels = async () => (await recordsOf(page, id)).filter(({ kind }) => kind === 'creature');
  await dropFile(page, 'eels.json', '[{"name": "Brine Eel", "hit_po');
  await expect(region(page, 'Not read')).toContainText('It is cut short');

  await dropFile(page, 'eel.txt', statBlock('Brine Eel'));
  await accept(page);
  const first = await eels();
  expect(first).toHaveLength(1);

  await dropFile(page, 'eel.txt', statBlock('Brine Eel', 40));
  await expect(button(page, 'Import')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Replace Brine Eel' }).check();
  await accept(page);
  expect(await eels()).toHaveLength(1);
  expect(await eels()).not.toEqual(first);

  await button(page, 'Take it back').click();
  await expect(page.getByText('The import is taken back.')).toBeVisible();
  expect(await eels()).toEqual(first);
});

test('a stat block pasted into a running fight joins it, ready to roll', async ({ page, app }) => {
  const id = await openImport(page, app);
  await command(page, id, { type: 'fight.add', creature: 'goblin' });
  await command(page, id, { type: 'fight.start' });
  await page.goto(`/campaigns/${id}/tracker`);
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();

  await paste(page, statBlock('Brine Eel'));
  await expect(page.getByLabel('How many: Brine Eel')).toBeFocused();
  await expect(page.getByRole('dialog')).toContainText('Slippery');
  await expectNoAxeFindings(page);
  await press(page, 'Enter');
  await row(page, 'Brine Eel').click();
  await expect(row(page, 'Brine Eel')).toContainText('22');
  await expect(button(page, /Bite/).first()).toContainText('+4');
});
