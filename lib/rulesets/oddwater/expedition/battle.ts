import { say } from '@/lib/engine/events';
import { recordOf } from '@/lib/engine/fight/end-fight';
import { openFight, putOnTable } from '@/lib/engine/fight/open-fight';
import { joinBattle } from '@/lib/engine/fight/start-fight';
import { rowsOfKind } from '@/lib/engine/history';
import { isVictory } from '@/lib/engine/ledger/spoils';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { everyCreatureOf, type Fight } from '@/lib/engine/state/fight';
import { readCreature } from '../actor-state';
import { findBook } from '../atlas/atlas';
import { interactionIn, locationIn } from '../atlas/book';
import { plannedFightOf } from '../atlas/planned-fight';
import type { CommandOf } from '../commands';
import type { OddwaterPlay } from '../types';
import { approach } from './approach';
import { refuseAsMisplayed } from './interact';
import { whyNobodyCanGo } from './readiness';
import { changeDealing, fightsOf, runsOf } from './run';
import { noteOutcome } from './settle';

export function engage(play: OddwaterPlay, command: CommandOf<'engage'>): string {
  const { book, location, interaction, dealing, rulings } = approach(play, command);
  if (interaction.kind !== 'combat') refuseAsMisplayed(interaction);
  const open = play.state.fights.find(({ id }) => id === dealing.fightId);
  if (open) return putOnTable(play, open);
  const nobody = whyNobodyCanGo(play);
  if (nobody) refuse(nobody);

  const { name } = interaction;
  const planned = plannedFightOf(interaction, dealing.beaten);
  if (!planned.roster.some(({ creatureId }) => play.creature(creatureId))) {
    tell(play, say`Nobody is left to fight at ${name}`, { working: rulings });
    noteOutcome(play, book.id, location, interaction, { outcome: 'done', isWon: true });
    return `settling ${name}`;
  }
  if (rulings.length > 0) tell(play, say`${name} is fought by a ruling`, { working: rulings });
  const fight = openFight(play);
  fight.name = name;
  changeDealing(play, book.id, dealing, {
    fightId: fight.id,
    earlierFightIds: fightsOf(dealing),
    attempts: dealing.attempts + 1,
  });
  return joinBattle(play, fight, planned, command);
}

/** The creatures whose spoils have been paid, or are owed, though the fight was not won. */
function beatenIn(play: OddwaterPlay, fight: Fight): string[] {
  const { foes, isLost } = recordOf(play, fight, play.time);
  const paid = rowsOfKind(play.recalled, 'claim').map(({ body }) => body.foeId);
  const isOwed = (standing: string): boolean =>
    !isLost && (standing === 'defeated' || standing === 'surrendered');
  const beaten = foes.filter(({ id, standing }) => paid.includes(id) || isOwed(standing));
  return everyCreatureOf(fight)
    .filter(({ id }) => beaten.some((foe) => foe.id === id))
    .map(({ block }) => readCreature(play.frozen(block)).id);
}

/** A combat is settled by winning its fight, wherever the Company has been while that was paused. */
export function fightEnds(play: OddwaterPlay, fight: Fight): void {
  for (const run of runsOf(play)) {
    const dealing = run.dealings.find(({ fightId }) => fightId === fight.id);
    if (!dealing) continue;
    if (!isVictory(recordOf(play, fight, play.time))) {
      changeDealing(play, run.id, dealing, {
        beaten: [...dealing.beaten, ...beatenIn(play, fight)],
      });
      return;
    }
    const won = { outcome: 'done', isWon: true } as const;
    const book = findBook(play.prep, run.id);
    const location = book && locationIn(book, dealing.location);
    const interaction = interactionIn(location, dealing.interaction);
    if (location && interaction) noteOutcome(play, run.id, location, interaction, won);
    else changeDealing(play, run.id, dealing, won);
  }
}
