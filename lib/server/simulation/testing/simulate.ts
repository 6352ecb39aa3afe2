import { expect, vi } from 'vitest';
import type { RuleSet } from '@/lib/engine/rule-set';
import { chooser } from '@/lib/engine/testing/chooser';
import { roundTrip } from '../../campaigns/testing/transfer';
import { UNDO } from '../../testing/campaign';
import { checkScreen, checkTable, checkViewIsCurrent } from './checks';
import { Game } from './game';
import { draftPrepEdit, draftSettings } from './prep-moves';
import { preview, readReports } from './reading-moves';
import { draftScreenAction, openScreen } from './screen-moves';
import * as table from './table-moves';
import type { Tally } from './tally';
import { comparable } from './undo-model';

const MOVES_REPORTED = 12;

const alone = (draft) => (game) => draft(game)();

/** A command is in flight while the prep, the settings or the screen change. */
async function raceWithEdit(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  const edit = pick([draftPrepEdit, draftSettings, draftScreenAction])(game);
  const envelope = table.envelopeFor(game, game.newest, game.nextCommand(game.table));
  const command = () => table.deliver(game, game.newest, envelope);
  await (oneIn(2) ? table.together(game, edit, command) : table.together(game, command, edit));
}

/** Each with how many steps in a hundred it takes. */
const MOVES = [
  ['command', 66, table.play],
  ['undo or redo', 5, table.undoAndRedo],
  ['save', 2, table.save],
  ['load, discard or delete a save', 2, table.useSave],
  ['retry', 3, table.retry],
  ['other tab', 2, table.playFromOtherTab],
  ['race of two tabs', 3, table.race],
  ['race with an edit', 3, raceWithEdit],
  ['restart', 2, table.restart],
  ['screen action', 5, alone(draftScreenAction)],
  ['prep edit', 3, alone(draftPrepEdit)],
  ['settings', 1, alone(draftSettings)],
  ['preview', 2, preview],
  ['reports', 1, readReports],
].flatMap(([name, share, make]) => Array(share).fill({ name, make }));

async function takeStep(game: Game, screen) {
  const { name, make } = chooser(game.dice).pick(MOVES);
  const [before, commandsBefore] = [game.table, game.done.length];
  await make(game);
  game.tally.move(name);
  await checkTable(game);
  const passed = game.done.slice(commandsBefore).map(({ table }) => table);
  await checkScreen(game, screen, [before, ...passed]);
  if (name !== 'command' && name !== 'restart') await checkViewIsCurrent(game, screen);
}

/** Back to the start, or as far as the start of a session has left steps for. */
async function undoEverything(game: Game, start) {
  const [oldest] = game.model.steps;

  while (game.model.steps.length > 0) await table.send(game, UNDO, [200]);
  await table.send(game, UNDO, [422]);
  await checkTable(game);
  const state = game.model.hasDroppedSteps ? oldest.before : start.state;
  expect(comparable(game.table.state), 'undoing everything').toEqual(comparable(state));
  expect(game.history.slice(0, start.history.length)).toEqual(start.history);
}

/** Plays one seed, and returns its every move. A failure says how to play it again. */
export async function simulate(rules: RuleSet, seed: number, steps: number, tally: Tally) {
  vi.stubEnv('TABLEWRIGHT_DICE_SEED', `${seed}`);
  const game = new Game(rules, seed, tally);
  let step = 0;
  let screen;
  try {
    await game.open();
    await draftSettings(game)();
    const start = game.table;
    screen = await openScreen(game);
    while (step < steps) {
      step += 1;
      await takeStep(game, screen);
    }
    await readReports(game);
    game.trail.push('export and import');
    await roundTrip(game.tab);
    await undoEverything(game, start);
    return game.trail;
  } catch (error) {
    const again = `npm run simulate -- --rules ${rules.id} --seed ${seed} --steps ${steps}`;
    const moves = game.trail.slice(-MOVES_REPORTED).map((line) => `  ${line}`);
    const where = `Rule set ${rules.id}, seed ${seed}, step ${step}. To play it again: ${again}`;
    error.message = [error.message, where, 'The last moves:', ...moves].join('\n');
    throw error;
  } finally {
    await screen?.leave();
  }
}
