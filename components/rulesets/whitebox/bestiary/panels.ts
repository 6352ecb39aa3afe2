import type { Panels } from '@/components/rulesets/panels';
import { StatBlock } from './stat-block';

export const bestiaryPanels: Pick<Panels, 'StatBlock'> = { StatBlock };
