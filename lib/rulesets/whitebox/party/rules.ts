import { plainText } from '@/lib/engine/events';
import type { TableState } from '@/lib/engine/state/table-state';
import { limitWhatIsAtHome, stow, stowCoin } from '../gear/at-home';
import { defineGear, forgetGear } from '../gear/catalogue';
import { buy } from '../gear/buy';
import { GEAR } from '../gear/gear';
import type { RulesPart, WhiteboxPlay } from '../types';
import { advancement, xpForLevel } from './callings';
import type { PartyCommand } from './commands';
import { keepRollOfTheDead } from './deaths';
import { hire, setLoyalty } from './hire';
import { rest } from './rest';
import { accrueWages, payWages, tidyAccounts, writeOffWages } from './wages';

export const partyRules: RulesPart<'describeHero' | 'items' | 'startingXp' | 'advancement'> = {
  describeHero: ({ level, maxHp, ac, calling }) => ({ level, maxHp, ac, calling, passive: null }),
  items: GEAR.map(({ name }) => name),
  startingXp: ({ calling, level }) => xpForLevel(calling, level),
  advancement,
};

export function runParty(play: WhiteboxPlay, command: PartyCommand): string {
  switch (command.type) {
    case 'party.buy':
      return buy(play, command);
    case 'party.defineGear':
      return defineGear(play, command.gear);
    case 'party.forgetGear':
      return forgetGear(play, command.item);
    case 'party.stow':
      return stow(play, command);
    case 'party.stowCoin':
      return stowCoin(play);
    case 'party.hire':
      return hire(play, command);
    case 'party.loyalty':
      return setLoyalty(play, command);
    case 'party.pay':
      return payWages(play, command);
    case 'party.writeOff':
      return writeOffWages(play, command);
    case 'party.rest':
      return rest(play, command);
  }
}

/** Setting the clock corrects it, and passes no time. Only its event tells it from time passing. */
function minutesPassed({ state, output }: WhiteboxPlay, before: TableState): number {
  const moved = state.clock.minutes - before.clock.minutes;
  if (moved <= 0) return 0;
  const wasSet = output.events.some(({ text }) => plainText(text).startsWith('The clock is set'));
  return wasSet ? 0 : moved;
}

export function settleParty(play: WhiteboxPlay, before: TableState): void {
  const minutes = minutesPassed(play, before);
  if (minutes > 0) accrueWages(play, minutes);
  tidyAccounts(play);
  keepRollOfTheDead(play, before);
  limitWhatIsAtHome(play);
}
