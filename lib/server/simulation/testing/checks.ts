import { expect } from 'vitest';
import * as tableRoute from '@/app/api/campaigns/[campaignId]/table/route';
import { frozenNamedBy } from '@/lib/engine/state/table-state';
import { expectSoundByTheRules, expectSoundTable } from '@/lib/engine/testing/invariants';
import { db } from '../../database/database';
import { requireScreen } from '../../screen/find-screen';
import { readDocument } from '../../table/stored-documents';
import type { Game } from './game';
import { expectNoSecret } from './secrets';
import { comparable } from './undo-model';

/** It goes round the server's caches, so that it neither trusts nor refreshes them. */
async function readStored({ tab }: Game) {
  const include = { documents: true };
  const { revision, documents } = await db().gameTable.findUnique({
    where: { id: tab.id },
    include,
  });
  const read = documents.map(({ key, body }) => [key, readDocument(key, body).value]);
  return { revision, documents: Object.fromEntries(read) };
}

function expectOneChain(history) {
  const links = history.map(({ previousId, depth }) => [previousId, depth - history[0].depth]);
  const chain = history.map((_row, place) => [history[place - 1]?.id ?? null, place]);
  expect(links, 'the live rows are the chain').toEqual(chain);
}

export async function checkTable(game: Game) {
  const { revision, frozen, table } = game.newest.copy;
  const stored = await readStored(game);
  expect(stored.revision, 'the stored revision').toBe(revision);
  expect(stored.documents, 'the stored table').toEqual(comparable(table.state));
  expect(frozenNamedBy(table.state).filter((hash) => !frozen[hash])).toEqual([]);

  game.history = await game.tab.liveRows();
  expectOneChain(game.history);
  expectSoundTable(table.state, game.history);
  expectSoundByTheRules(table);
  game.style.expectSound?.(game.table);
}

/** `before` is the table as the step began, which a view sent in mid-step may still show. */
export async function checkScreen(game: Game, screen, before) {
  const stored = (await requireScreen(screen.token)).snapshot;
  const sent = await screen.readUpTo(stored.sequence);
  for (const { view } of sent.slice(0, -1)) expectNoSecret(view, [...before, game.table]);
  expect(screen.latest.view, 'the view last sent').toEqual(stored.view);
  expectNoSecret(screen.latest.view, [game.table]);
}

/** Reading the table builds the view again, which must find nothing to put right. */
export async function checkViewIsCurrent(game: Game, screen) {
  const { body } = await game.ask(tableRoute.GET);
  expect(screen.latest.view, 'the screen is up to date').toEqual(body.screen.view);
}
