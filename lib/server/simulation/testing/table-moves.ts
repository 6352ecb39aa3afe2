import { expect } from 'vitest';
import * as putBackRoute from '@/app/api/campaigns/[campaignId]/saves/[saveId]/put-back/route';
import * as saveRoute from '@/app/api/campaigns/[campaignId]/saves/[saveId]/route';
import * as savesRoute from '@/app/api/campaigns/[campaignId]/saves/route';
import * as commandsRoute from '@/app/api/campaigns/[campaignId]/table/commands/route';
import * as tableRoute from '@/app/api/campaigns/[campaignId]/table/route';
import { chooser } from '@/lib/engine/testing/chooser';
import { envelopeSchema } from '@/lib/formats/table-update';
import { forgetCaches } from '../../one-per-process';
import { DISCARD, REDO, UNDO } from '../../testing/campaign';
import type { Game, Seat } from './game';

export function envelopeFor(game: Game, seat: Seat, command) {
  return { id: game.newId(), revision: seat.copy.revision, command, realDice: game.dice(8) === 1 };
}

function post(game: Game, envelope, allowed: number[]) {
  return game.ask(commandsRoute.POST, { body: envelope }, allowed);
}

/** Sends a command from a tab, which then does with the answer what the browser would. */
export async function deliver(game: Game, seat: Seat, envelope, allowed = [200, 422]) {
  const line = game.trail.push(`${seat.name}: ${JSON.stringify(envelope)}`) - 1;
  const isWellFormed = envelopeSchema.safeParse(envelope).success;
  const before = seat.copy.table.state;
  const { status, body } = await post(game, envelope, isWellFormed ? allowed : [400]);
  game.trail[line] += ` -> ${status} ${body.error ?? ''}`;
  if (body.update) game.take(seat, body.update);

  // A whole table answers a command that some other request has done already.
  const isDone = status === 200 && !body.update.isWhole;
  if (isDone) {
    game.model.follow(envelope, before, seat.copy.table.state, body.update);
    game.done.push({ envelope, entry: body.entry, table: game.tableAt(seat) });
  }
  if (isDone || status === 422) game.tally.command(game.rules, envelope.command, isDone);
  return { status, isDone };
}

export function send(game: Game, command, allowed?: number[]) {
  return deliver(game, game.newest, envelopeFor(game, game.newest, command), allowed);
}

async function catchUp(game: Game, seat: Seat) {
  game.take(seat, (await game.ask(tableRoute.GET)).body);
}

export function play(game: Game) {
  return send(game, game.nextCommand(game.table));
}

/** Undo and redo are refused only when there is no step to take. */
export async function undoAndRedo(game: Game) {
  const { pick } = chooser(game.dice);
  for (const command of pick([[UNDO], [UNDO, UNDO], [REDO], [UNDO, REDO], [UNDO, UNDO, REDO]])) {
    await send(game, command, [game.newest.copy[command.type] ? 200 : 422]);
  }
}

export async function save(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  const body = { id: game.newId(), slot: pick(['quick', '1', '2', '3']) };
  game.trail.push(`save ${JSON.stringify(body)}`);
  const answer = await game.ask(savesRoute.POST, { body });
  game.model.saved(body.id, game.table.state);
  if (oneIn(3)) expect(await game.ask(savesRoute.POST, { body }), 'a retried save').toEqual(answer);
}

/** Loads, discards, deletes or puts back. */
export async function useSave(game: Game) {
  const { pick } = chooser(game.dice);
  const { slots, returnPoint } = await game.tab.saves();
  const saveId = pick(
    slots.flatMap(({ save, earlier }) => [save?.id ?? [], earlier?.id ?? []].flat()),
  );
  const use = pick(['load', 'load', 'discard', 'delete', 'put back']);
  if (use === 'discard' || !saveId) return send(game, DISCARD, [returnPoint ? 200 : 422]);
  if (use === 'load') return send(game, { type: 'save.load', saveId }, [200]);
  game.trail.push(`${use} the save ${saveId}`);
  const handler = use === 'delete' ? saveRoute.DELETE : putBackRoute.POST;
  await game.ask(handler, { method: use === 'delete' ? 'DELETE' : 'POST', params: { saveId } });
}

/** The newest command or an old one is sent again, or another is sent under its id. */
export async function retry(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  const { envelope, entry } = (oneIn(2) ? game.done.at(-1) : pick(game.done)) ?? {};
  if (!envelope) return;
  const { revision } = game.newest.copy;
  const again = { ...envelope, revision: pick([envelope.revision, revision]) };
  if (oneIn(3)) {
    const other = { ...again, command: { type: 'ledger.gain', name: 'Twice', prize: { xp: 1 } } };
    await deliver(game, game.newest, other, [400]);
    return;
  }
  game.trail.push(`retry ${JSON.stringify(again)}`);
  const { body } = await post(game, again, [200]);
  expect([body.entry, body.update.revision], 'a retry').toEqual([entry, revision]);
  game.take(pick(game.seats), body.update);
}

/** The other tab acts on what it last saw, and is brought up to date if that is stale. */
export async function playFromOtherTab(game: Game) {
  const seat = game.seats.find((each) => each !== game.newest);
  const { revision } = game.newest.copy;
  const isBehind = seat.copy.revision < revision;
  const command = game.dice(4) === 1 ? UNDO : game.nextCommand(game.table);
  const envelope = envelopeFor(game, seat, command);
  const { status } = await deliver(game, seat, envelope, isBehind ? [409] : [200, 422]);
  if (status === 409) expect(seat.copy.revision).toBe(revision);
}

/** Starts the second a random number of ticks after the first, so that they interleave anyhow. */
export function together(game: Game, first, second) {
  const ticks = game.dice(2) === 1 ? 0 : game.dice(300);
  const later = async () => {
    for (let tick = 0; tick < ticks; tick++) await undefined;
    return second();
  };
  return Promise.all([first(), later()]);
}

/** Both tabs send at once, each its own command or both the very same. At most one is done. */
export async function race(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  for (const seat of game.seats) await catchUp(game, seat);
  const [one, other] = game.seats;
  const command = () => pick([UNDO, game.nextCommand(game.table), game.nextCommand(game.table)]);
  const first = envelopeFor(game, one, command());
  const second = oneIn(3) ? first : envelopeFor(game, other, command());
  const allowed = first === second ? [200, 422] : [200, 409, 422];
  const answers = await together(
    game,
    () => deliver(game, one, first, allowed),
    () => deliver(game, other, second, allowed),
  );
  const winners = answers.filter(({ isDone }) => isDone).length;
  const wereOutrun = answers.some(({ status }) => status === 409 || status === 200);
  expect(winners, 'commands done in a race').toBe(wereOutrun ? 1 : 0);
}

export async function restart(game: Game) {
  game.trail.push('restart');
  forgetCaches();
  if (game.dice(2) === 1) await catchUp(game, chooser(game.dice).pick(game.seats));
}
