import { worthOf } from '../lib/prep/records/hoard';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  signUp,
  test,
  visit,
} from './support';

// The plan and the preview are rolled in the browser, unseeded, so all that is asserted here holds
// for any roll that puts a monster in one of forty rooms.
const TREASURE = 6;
const BUDGET = TREASURE * 500;
const DRESSING = 'A bell with no clapper.';

const titleOf = (room) => `${room.key}. ${room.name}`;

async function stored(page, campaignId, kind) {
  const { versions } = await call(page, `/api/campaigns/${campaignId}/prep?kind=${kind}`);
  return versions.map(({ record }) => record);
}

/** Presses a button, and waits until the table has answered. */
async function send(page, target) {
  const answered = page.waitForResponse(/\/table\/commands$/);
  await target.click();
  return (await answered).json();
}

test('a 40-room level is generated, stocked, cleared in part and restocked a week later', async ({
  page,
  app,
}) => {
  test.slow();
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { sample: 'the-honey-debt' });
  await page.goto(`/campaigns/${id}`);
  const dialog = page.getByRole('dialog');
  const steps = page.getByRole('navigation', { name: 'Steps' });
  const preview = page.getByRole('status', { name: 'In the preview' });
  let siteId;
  const inSite = async (kind) =>
    (await stored(page, id, kind)).filter((record) => record.siteId === siteId);

  await test.step('generate the plan', async () => {
    await visit(page, 'Places');
    await page.getByLabel('Name of a new site').fill('The Ash Warren');
    await press(page, 'Enter');
    await page.getByRole('button', { name: /^Generate/ }).click();
    await button(dialog.getByRole('group', { name: 'Sections' }), '3').click();
    await dialog.getByRole('textbox', { name: 'Rooms' }).fill('40');
    await expect(dialog.getByRole('figure')).toContainText('40 rooms');
    await button(dialog, 'Use this plan').click();
    siteId = new URL(page.url()).pathname.split('/').at(-1);
    await expect.poll(() => inSite('room')).toHaveLength(40);
    await expect(button(page.getByRole('group', { name: 'View' }), 'Stock')).toHaveCount(0);
  });

  await test.step('tag it, set its budget and roll', async () => {
    await page.getByRole('button', { name: 'Stock this level' }).click();
    await button(page.getByRole('group', { name: 'Original purpose' }), 'Tomb').click();
    await button(page.getByRole('group', { name: 'Current nature' }), 'Cult').click();
    await button(steps, /^Budget/).click();
    await page.getByLabel('Total Treasure').fill(String(TREASURE));
    await press(page, 'Enter');
    await expect(region(page, 'Budget')).toContainText('3,000 gp');
    await button(page, 'Roll the level').click();
    await expect(preview).toContainText('40 rooms rolled');
    await expectNoAxeFindings(page);
  });

  const rooms = await inSite('room');
  const first = rooms.find(({ key }) => key === '1');

  await test.step('what the GM wrote outlasts a reroll and a reload', async () => {
    const key = region(page, 'The key');
    await button(key, titleOf(first)).click();
    await press(page, 'D');
    await key.getByRole('textbox', { name: 'Dressing' }).fill(DRESSING);
    await press(page, 'Enter');
    await expect(preview).toContainText('1 locked');
    await button(page, 'Reroll the rest').click();
    await expect(button(page, /^Undo rolling/)).toBeVisible();
    await expectSaved(page);
    await page.reload();
    await expect(key.getByRole('listitem', { name: titleOf(first), exact: true })).toContainText(
      DRESSING,
    );
    expect(await inSite('group')).toEqual([]);
  });

  await test.step('accept it, undo that, and accept again', async () => {
    await button(page, 'Accept').click();
    await expect(region(page, 'Review')).toContainText('Stocked, and ready to run');
    await expect.poll(() => inSite('group')).not.toEqual([]);
    await press(page, 'Control+z');
    await expect.poll(() => inSite('group')).toEqual([]);
    expect(await inSite('hoard')).toEqual([]);

    await button(steps, /^Roll/).click();
    const monsters = Number((await preview.innerText()).match(/(\d+) with monsters/)[1]);
    await button(page, 'Accept').click();
    await expect.poll(() => inSite('group')).toHaveLength(monsters);
    const placed = (await inSite('hoard')).reduce((sum, hoard) => sum + worthOf(hoard), 0);
    expect(placed).toBeLessThanOrEqual(BUDGET);
    expect((await inSite('room')).find((room) => room.id === first.id).markdown).toContain(
      DRESSING,
    );
    await expectNoAxeFindings(page);
  });

  const [groups, hoards] = [await inSite('group'), await inSite('hoard')];
  const { sectionId } = rooms.find((room) => room.id === groups[0].roomId);
  const section = (await inSite('section')).find((each) => each.id === sectionId);
  const holding = (things) =>
    rooms.filter(
      (room) => room.sectionId === sectionId && things.some(({ roomId }) => roomId === room.id),
    );
  const emptied = holding([...groups, ...hoards]);
  const panel = region(page, `Restocking ${section.name}`);

  await test.step('clear a section and take its treasure', async () => {
    await button(page, 'Back to the map').click();
    await button(panel, 'Mark cleared').click();
    await expect(panel).toContainText('Cleared, and due in 7 days');
    for (const room of holding(hoards)) {
      await button(panel, titleOf(room)).click();
      await button(region(page, 'Hoards'), /^Take /).click();
      await expect(button(region(page, 'Hoards'), /^Taken/)).toBeVisible();
      await button(page, 'Close the entry').click();
    }
    await expect(panel).not.toContainText('Not taken');
  });

  await test.step('pass a week', async () => {
    await expect(region(page, 'Due for restocking')).toHaveCount(0);
    await button(panel, /the days until a restock/).press('Enter');
    await panel.getByRole('textbox').fill('0');
    await press(page, 'Enter');
    await expect(panel.getByRole('textbox')).toHaveValue('0');
    await press(page, 'Escape');
    await expect(panel).toContainText('Restocks 7 days after it is cleared');
    await button(panel, 'Pass a week').click();
    await expect(button(page, 'Day 8, 08:00')).toBeVisible();
    await button(region(page, 'Due for restocking'), `Restock ${section.name}`).click();
  });

  await test.step('restock its emptied rooms, and no others', async () => {
    const listed = dialog.getByRole('list', { name: 'Emptied rooms' }).getByRole('listitem');
    await expect(listed).toHaveCount(emptied.length);
    expect((await listed.allInnerTexts()).sort()).toEqual(emptied.map(titleOf).sort());
    await expectNoAxeFindings(page);
    await send(page, button(dialog, 'Roll the restock'));

    const restocked = async () => {
      const { documents } = await call(page, `/api/campaigns/${id}/table`);
      return documents.find(({ key }) => key === `site:${siteId}`).value.restocked;
    };
    expect((await restocked()).map(({ roomId }) => roomId).sort()).toEqual(
      emptied.map((room) => room.id).sort(),
    );

    // A monster moves into one room in three, so the GM rolls one room until it has some.
    const [lair] = emptied;
    const newcomers = async () => (await restocked()).find((each) => each.roomId === lair.id).group;
    while (!(await newcomers())) await send(page, button(dialog, `Reroll ${titleOf(lair)}`));
    const { name, note } = await newcomers();

    const worth = [...hoards, ...(await restocked()).flatMap(({ hoard }) => hoard ?? [])];
    expect(worth.reduce((sum, hoard) => sum + worthOf(hoard), 0)).toBeLessThanOrEqual(BUDGET);

    await button(dialog, 'Done').click();
    await expect(region(page, 'Due for restocking')).toHaveCount(0);
    await expect(panel).toContainText(/\d+ groups? left/);
    await page.goto(`/campaigns/${id}/places/${siteId}?room=${lair.id}`);
    await expect(page.getByText(/^Restocked with/)).toContainText(name, { ignoreCase: true });
    await expect(region(page, 'Who is here')).toContainText(note);
  });
});
