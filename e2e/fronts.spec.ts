import { keepRecords } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  press,
  region,
  signUp,
  test,
} from './support';

const WRITTEN = {
  ground: { treasure: 12, tags: [{ aspect: 'nature', name: 'Cult' }] },
  halls: { danger: { portents: [{ id: 'smoke', text: 'Smoke rises' }], doom: 'The town burns' } },
};

test('a danger is suggested and comes to its doom, and a domain turn is taken', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Fronts', ruleSet: 'fifth' });
  const saves = keepRecords().map((record) => ({
    id: record.id,
    baseRevision: null,
    record: { ...record, ...WRITTEN[record.id] },
  }));
  await call(page, `/api/campaigns/${id}/prep`, { saves });
  await page.goto(`/campaigns/${id}/places/keep?view=fronts`);
  const danger = page.getByRole('article', { name: 'Ground floor' });
  const order = page.getByRole('group', { name: 'Order for Ground floor' });
  const news = page.getByRole('status', { name: 'The latest news' });

  await button(page, 'Suggest dangers').click();
  await expect(danger).not.toContainText('What drives it?');
  await expect(danger).toContainText('The town burns');
  await page.getByRole('checkbox', { name: 'Smoke rises' }).click();
  await expect(danger).toContainText('The doom is at hand');
  await button(page, 'Draw assets from groups').click();
  await expect(danger).toContainText('GuardsStrength: 3');

  await order.getByLabel('Order', { exact: true }).selectOption('Move Treasure');
  await order.getByLabel('Which way').selectOption('to Below');
  await order.getByLabel('Treasure', { exact: true }).fill('13');
  await expect(order).toContainText('That takes 13 Treasure, and Ground floor has only 12 free.');
  await order.getByLabel('Treasure', { exact: true }).fill('5');
  await button(page, 'Take the turn').click();
  await expect(news).toContainText('Ground floor sent 5 Treasure to Below.');
  await expect(danger).toContainText('7 free');
  await expectNoAxeFindings(page);

  await press(page, 'Control+z');
  await expect(danger).toContainText('12 free');
  await expect(order.getByLabel('Treasure', { exact: true })).toHaveValue('5');
  await button(page, 'Propose orders').click();
  await press(page, 'U');
  await expect(news).toContainText('News of turn 1');
  await command(page, id, { type: 'clock.pass', span: 'week' });
  await expect(region(page, 'Domain turn')).toContainText('The last was 1 week ago');
});
