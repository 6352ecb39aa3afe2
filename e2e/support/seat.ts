import { expect, type Page } from '@playwright/test';
import { expectSaved, expectUp, press, region, row } from './table';

/** A GM at the tracker, who uses only the keyboard. */
export function seatAt(page: Page) {
  const event = region(page, 'Latest event');
  const waiting = region(page, 'Rolls waiting');
  const panel = page.getByRole('complementary', { name: 'Combatant' });

  async function keys(sequence: string) {
    await press(page, ...sequence.split(' '));
    await expectSaved(page);
  }
  async function enter(text: string) {
    await page.keyboard.type(text);
    await keys('Enter');
  }
  async function select(names: string) {
    await keys('.');
    await enter(names);
  }
  async function next(name: string) {
    await keys('n');
    await expectUp(page, name);
  }
  /** Types what a player calls out into the field that asks for it. */
  async function call(question: string, total: number) {
    await expect(waiting.getByLabel(question)).toBeFocused();
    await enter(String(total));
  }
  async function expectRows(rows: Record<string, string>) {
    for (const [name, text] of Object.entries(rows))
      await expect(row(page, name)).toContainText(text);
  }
  return { event, waiting, panel, keys, enter, select, next, call, expectRows };
}
