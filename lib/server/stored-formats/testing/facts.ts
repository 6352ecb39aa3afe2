// What a GM would say of a campaign. When a shape changes, these readings change and the facts stay.
import { expect } from 'vitest';
import * as imageRoute from '@/app/api/campaigns/[campaignId]/images/[imageId]/route';
import * as ledgerRoute from '@/app/api/campaigns/[campaignId]/ledger/route';
import * as binRoute from '@/app/api/campaigns/[campaignId]/prep/bin/route';
import * as wholePrepRoute from '@/app/api/campaigns/[campaignId]/prep/whole/route';
import * as searchRoute from '@/app/api/campaigns/[campaignId]/search/route';
import { activeFight } from '@/lib/engine/state/table-state';
import { pixelsOf } from '../../campaigns/testing/transfer';
import { REDO, UNDO, type Tab } from '../../testing/campaign';

export async function answerOf(tab: Tab, handler, options = {}) {
  const response = await tab.call(handler, options);
  const body = await response.json();
  expect(response.status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

export async function prepOf(tab: Tab) {
  return (await answerOf(tab, wholePrepRoute.GET)).records;
}

/** The table in one line. */
function glanceAt({ state, purse, xp }: Tab) {
  const fight = activeFight(state);
  const foes = fight?.combatants.flatMap(({ vitals }) => vitals?.hp ?? []);
  return [
    `HP ${state.party.heroes.map(({ vitals }) => vitals.hp)}`,
    `XP ${xp}`,
    `purse ${purse}`,
    `minute ${state.clock.minutes}`,
    `open fights ${state.fights.length}`,
    `prompts ${state.now.prompts.length}`,
    fight ? `round ${fight.round}, creatures' HP ${foes}` : 'no fight on the table',
  ].join('; ');
}

async function ledgerOf(tab: Tab, query = {}) {
  const { rows, before } = await answerOf(tab, ledgerRoute.GET, { query });
  const receipts = rows.map(({ body: { name, lines }, isReversed }) => {
    const sum = lines.reduce((total, { amount }) => total + amount, 0);
    return `${name}: ${sum} in ${lines.length}${isReversed ? ', reversed' : ''}`;
  });
  return before === null ? receipts : [...receipts, ...(await ledgerOf(tab, { before }))];
}

async function imagesOf(tab: Tab, records) {
  const images = [];
  for (const { id, name } of records.filter(({ kind }) => kind === 'image')) {
    const params = { campaignId: tab.id, imageId: id };
    const bytes = await (await tab.call(imageRoute.GET, { params })).arrayBuffer();
    const [width, height, hash] = await pixelsOf(Buffer.from(bytes));
    images.push(`${name}: ${width} by ${height}, ${hash}`);
  }
  return images.sort();
}

/** Those that hold of the stored campaign, and of one imported from its export. */
export async function factsOf(tab: Tab) {
  const records = await prepOf(tab);
  const { entries } = await answerOf(tab, binRoute.GET);
  const { slots } = await tab.saves();
  return {
    table: glanceAt(tab),
    heroes: tab.state.party.heroes.map(({ name }) => name).join(', '),
    fights: tab.state.fights.map(({ name }) => name).sort(),
    prompts: tab.state.now.prompts.map(
      ({ rollerName, request }) => `${rollerName}: ${request.purpose}`,
    ),
    ledger: await ledgerOf(tab),
    images: await imagesOf(tab, records),
    bin: entries.map((entry) => entry.records.map(({ id }) => id).join(', ')),
    saves: slots.map(
      ({ slot, save, earlier }) =>
        `${slot}: ${save?.name ?? '-'}, before it ${earlier?.name ?? '-'}`,
    ),
  };
}

export async function idsFound(tab: Tab, q: string) {
  return (await answerOf(tab, searchRoute.GET, { query: { q } })).hits.map(({ id }) => id);
}

/** Redoes all, undoes all, and comes back to where it began. Gives the table after each press. */
export async function retraced(tab: Tab) {
  const start = tab.update.undo.position;
  const seen = [];
  async function press(command, goesOn) {
    while (goesOn()) {
      await tab.send(command);
      seen.push(`${command.type}: ${glanceAt(tab)}`);
    }
  }
  await press(REDO, () => tab.update.redo);
  await press(UNDO, () => tab.update.undo);
  await press(REDO, () => tab.update.undo?.position !== start);
  return seen;
}

/** Loads each save and undoes the load. Gives the table and the newest receipt under each. */
export async function loaded(tab: Tab) {
  const { slots } = await tab.saves();
  const seen = [];
  for (const { id, name } of slots.flatMap(({ save, earlier }) =>
    [save ?? [], earlier ?? []].flat(),
  )) {
    const { position } = tab.update.undo ?? {};
    await tab.send({ type: 'save.load', saveId: id });
    seen.push(`${name}: ${glanceAt(tab)}; newest receipt ${(await ledgerOf(tab))[0]}`);
    if (tab.update.undo?.position !== position) await tab.send(UNDO);
  }
  return seen;
}

/** Answers every prompt that was waiting, and then sends the commands that were recorded. */
export async function playOn(tab: Tab, { first, afterwards }) {
  for (const command of first) await tab.send(command);
  for (const { id } of tab.state.now.prompts) {
    const isWaiting = () => tab.state.now.prompts.some((prompt) => prompt.id === id);
    if (isWaiting()) await tab.send({ type: 'prompt.answer', promptId: id, answer: 'roll' });
    expect(isWaiting()).toBe(false);
  }
  await tab.send(...afterwards);
}
