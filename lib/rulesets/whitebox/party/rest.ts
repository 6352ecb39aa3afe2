import { heal } from '@/lib/engine/actor/health';
import { heroActor, type Actor, type Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { passTurns } from '@/lib/engine/places/pass-time';
import { tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { activeFight } from '@/lib/engine/state/table-state';
import { counted } from '@/lib/engine/words';
import { clockWords, DAY_MINUTES, TURN_MINUTES } from '@/lib/places/clock';
import { MOST_DAYS_OF_REST, type PartyCommandOf } from './commands';

const HP_A_DAY = 1;

/** The days pass for those who are absent or in reserve too. */
function theHurt(table: Table): Actor[] {
  return table.state.party.heroes
    .filter(({ fallen }) => !fallen)
    .map((hero) => heroActor(table, hero))
    .filter(({ vitals, maxHp }) => vitals.hp < maxHp);
}

export function daysToHeal(table: Table): number {
  const lacking = theHurt(table).map(({ vitals, maxHp }) => maxHp - vitals.hp);
  return Math.min(Math.ceil(Math.max(0, ...lacking) / HP_A_DAY), MOST_DAYS_OF_REST);
}

export function rest(play: Play, { days }: PartyCommandOf<'rest'>): string {
  const fight = activeFight(play.state);
  if (fight) refuse(`Nobody can rest during ${fight.name}. End that fight first.`);
  const span = counted(days, 'day');
  const minutes = days * DAY_MINUTES;
  tell(play, say`The party rests for ${span}: ${clockWords(play.state.clock.minutes + minutes)}`);
  passTurns(play, minutes / TURN_MINUTES);
  for (const actor of theHurt(play)) {
    heal(play, actor, days * HP_A_DAY, [`${HP_A_DAY} HP a day for ${span}`]);
  }
  return `resting for ${span}`;
}
