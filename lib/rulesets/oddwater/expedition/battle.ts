import { say } from '@/lib/engine/events';
import { openFight, putOnTable } from '@/lib/engine/fight/open-fight';
import { joinBattle } from '@/lib/engine/fight/start-fight';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { plannedFightOf } from '../atlas/planned-fight';
import { prizeSchema } from '../challenges/challenge';
import type { CommandOf } from '../commands';
import type { OddwaterPlay } from '../types';
import { approach, refuseAsMisplayed, type Encounter } from './approach';
import { cuePlayed } from './journey-cue';
import { payPrize } from './pay-prize';
import { whyNobodyCanGo } from './readiness';
import { beatenAt, changeDealing, fightsOf } from './run';
import { noteOutcome } from './settle';

/** No foe is left, though no try was a win, as when all were paid for before a defeat. */
function winUnopposed(play: OddwaterPlay, encounter: Encounter, sessionId?: string): string {
  const { book, location, interaction, rulings } = encounter;
  const { bounty, adjustments } = interaction.terms;
  tell(play, say`Nobody is left to fight at ${interaction.name}`, { working: rulings });
  const show = play.state.now.fightId === null;
  payPrize(play, encounter, prizeSchema.parse(bounty), { adjustments, sessionId, show });
  noteOutcome(play, book.id, location, interaction, { outcome: 'done', isWon: true });
  cuePlayed(play, encounter.ledgerId);
  return `settling ${interaction.name}`;
}

export function engage(play: OddwaterPlay, command: CommandOf<'engage'>): string {
  const encounter = approach(play, command);
  const { book, interaction, dealing, rulings } = encounter;
  if (interaction.kind !== 'combat') refuseAsMisplayed(interaction);
  const open = play.state.fights.find(({ id }) => id === dealing.fightId);
  if (open) return putOnTable(play, open);
  const nobody = whyNobodyCanGo(play);
  if (nobody) refuse(nobody);

  const { name } = interaction;
  const planned = plannedFightOf(interaction, beatenAt(dealing));
  if (planned.roster.length === 0) return winUnopposed(play, encounter, command.sessionId);
  if (!planned.roster.some(({ creatureId }) => play.creature(creatureId))) {
    refuse(
      `The bestiary has none of the creatures of ${name}. Restore them, or skip it by ruling.`,
    );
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
