import type { Panels } from '@/components/rulesets/panels';
import { onDemand } from '@/components/ui/on-demand';

const Settings = onDemand(async () => (await import('./settings')).Settings);
const PartyHaul = onDemand(async () => (await import('./party-haul')).PartyHaul);

export const rewardPanels: Pick<Panels, 'Settings' | 'PartyHaul'> = { Settings, PartyHaul };
