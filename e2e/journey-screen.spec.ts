import {
  button,
  call,
  command,
  connectScreen,
  expect,
  expectNoAxeFindings,
  openOddwater,
  press,
  row,
  signUp,
  test,
  visit,
} from './support';
import { expectNoScrolling } from './support/screen';

const LONGEST_LINE = 'On and on. '.repeat(45).trim();
const AMBUSH = {
  id: 'ambush',
  name: 'Ambush',
  kind: 'combat',
  required: true,
  roster: [{ creatureId: 'brambling' }],
};
const LOCATIONS = [
  {
    id: 'gate',
    name: 'The Gate',
    x: 10,
    y: 40,
    text: 'Reeds, as far as you can see.',
    note: 'The reeve is lying',
    paths: [{ to: 'mill' }],
    interactions: [AMBUSH],
    chatter: [{ id: 'wet', lines: [{ text: 'My boots!' }] }],
  },
  {
    id: 'mill',
    name: 'The Mill',
    x: 40,
    y: 20,
    text: 'The wheel turns, and the water goes by. '.repeat(50),
    paths: [{ to: 'lair' }],
    chatter: [{ id: 'long', lines: Array(6).fill({ text: LONGEST_LINE }) }],
  },
  { id: 'lair', name: 'The Secret Lair', x: 90, y: 30 },
];

test("a player's page follows a fight, the way on and the return to Town", async ({
  page,
  app,
  openWindow,
}) => {
  const tv = await openWindow({ viewport: { width: 1920, height: 1080 } });
  const heading = tv.getByRole('heading', { level: 1 });
  const places = tv.getByRole('group', { name: 'The journey so far' }).getByRole('img');
  await signUp(page, app);
  const id = await openOddwater(page);
  const order = (given) => command(page, id, { type: 'rules', command: given });

  await test.step('setting out shows the first place, and no other', async () => {
    const record = { kind: 'book', id: 'marsh', name: 'The Marsh', body: { locations: LOCATIONS } };
    const saves = [{ id: record.id, baseRevision: null, record }];
    await call(page, `/api/campaigns/${id}/prep`, { saves });
    await visit(page, 'Party');
    await button(page, /usual four/).click();
    await expect(page.getByText('Brother Wick').first()).toBeVisible();
    await connectScreen(page, tv);
    await order({ type: 'setOut', bookId: 'marsh' });

    await expect(heading).toHaveText('The Gate');
    await expect(tv.getByRole('list', { name: 'What is said' })).toHaveText(/Maud.*My boots!/);
    await expect(places).toHaveAccessibleName('The Gate, you are here');
    await tv.reload();
    expect(await tv.content()).not.toMatch(/The Mill|Secret Lair|Ambush|reeve is lying/);
    await expectNoAxeFindings(tv);
  });

  await test.step('a fight takes the screen, gives it back, and leads on', async () => {
    await visit(page, 'Tracker');
    await button(page.getByRole('group', { name: 'Ambush' }), 'Start fight').click();
    await button(page.getByRole('dialog'), 'Begin').click();
    await expect(tv.locator('[data-scene=fight]')).toBeVisible();
    await button(page, /Damage Brambling$/).click();
    await page.keyboard.type('99\n');
    await expect(row(page, 'Brambling')).toContainText('Defeated');
    await button(page, 'End fight').click();
    await expect(heading).toHaveText('The Gate');

    await button(page, /^Award/).click();
    await expect(page.getByText('Spoils awarded')).toBeVisible();
    await expectNoAxeFindings(page);
    await press(page, 'n');
    await expect(page).toHaveURL(/\/expedition$/);
  });

  await test.step('the longest words come in pages that a TV can hold', async () => {
    await order({ type: 'travel', to: 'mill' });
    await expect(places).toHaveText(['The Gate', 'The Mill']);
    await expect(button(tv, 'Stay on page 1 of 9')).toBeVisible();
    await expectNoScrolling(tv);
    const sizeOf = (words) => parseFloat(getComputedStyle(words).fontSize);
    expect(await tv.locator('[data-open] p').evaluate(sizeOf)).toBeGreaterThan(28);

    await tv.setViewportSize({ width: 360, height: 700 });
    await expect(button(tv, /^Stay on page/)).toBeHidden();
    await expectNoAxeFindings(tv);
  });

  await test.step('Town is shut until the Company returns, and then offers the run', async () => {
    await visit(page, 'Town');
    await button(page.getByRole('group', { name: 'Town is shut' }), 'Return to Town').click();
    await expect(heading).toHaveText('Low Water');
    await expectNoAxeFindings(page);
    await button(page, 'Resume The Marsh').click();
    await expect(heading).toHaveText('The Mill');
    await expect(page).toHaveURL(/\/expedition$/);
  });
});
