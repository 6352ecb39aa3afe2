import type { TableState } from '@/lib/engine/state/table-state';
import { GEAR } from '../gear/gear';
import type { RulesPart, WhiteboxPlay } from '../types';
import type { PartyCommand } from './commands';

export const partyRules: RulesPart<'describeHero' | 'items' | 'startingXp' | 'advancement'> = {
  describeHero: ({ level, maxHp, ac, calling }) => ({ level, maxHp, ac, calling, passive: null }),
  items: GEAR.map(({ name }) => name),
  startingXp: () => 0,
  advancement: () => ({ canLevel: false, note: '' }),
};

export function runParty(_play: WhiteboxPlay, command: PartyCommand): string {
  return command.type;
}

export function settleParty(_play: WhiteboxPlay, _before: TableState): void {}
