import type { Panels } from '@/components/rulesets/panels';
import { PartyHaul } from './party-haul';
import { Settings } from './settings';

export const rewardPanels: Pick<Panels, 'Settings' | 'PartyHaul'> = { Settings, PartyHaul };
