import { useCampaign } from '@/lib/client/use-campaign';
import type { Command } from '@/lib/engine/commands';
import type { OddwaterOrder } from '@/lib/rulesets/oddwater/commands';
import type { House } from '@/lib/rulesets/oddwater/house';
import { houseOf } from '@/lib/rulesets/oddwater/settings';

/** The campaign's house values as they stand now. A battle has its own: see `houseIn`. */
export function useHouse(): House {
  return houseOf(useCampaign().settings.rules);
}

export function order(command: OddwaterOrder): Command {
  return { type: 'rules', command };
}
