import type { Panels } from '@/components/rulesets/panels';

export const rewardPanels: Pick<Panels, 'Settings' | 'PartyHaul'> = { Settings: () => null };
