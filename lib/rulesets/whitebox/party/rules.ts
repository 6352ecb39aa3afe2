import type { TableState } from '@/lib/engine/state/table-state';
import { limitWhatIsAtHome, stow, stowCoin } from '../gear/at-home';
import { defineGear, forgetGear } from '../gear/catalogue';
import { buy } from '../gear/buy';
import type { WhiteboxPlay } from '../types';
import type { PartyCommand } from './commands';
import { keepRollOfTheDead } from './deaths';
import { hire, setLoyalty } from './hire';
import { rest } from './rest';
import { payWages, tidyAccounts, writeOffWages } from './wages';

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

export function settleParty(play: WhiteboxPlay, before: TableState): void {
  tidyAccounts(play);
  keepRollOfTheDead(play, before);
  limitWhatIsAtHome(play);
}
