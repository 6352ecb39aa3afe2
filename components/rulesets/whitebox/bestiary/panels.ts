import type { Panels } from '@/components/rulesets/panels';
import { onDemand } from '@/components/ui/on-demand';

const StatBlock = onDemand(async () => (await import('./stat-block')).StatBlock);
const BlockEditor = onDemand(async () => (await import('./block-editor')).BlockEditor);

export const bestiaryPanels: Pick<Panels, 'StatBlock' | 'BlockEditor'> = { StatBlock, BlockEditor };
