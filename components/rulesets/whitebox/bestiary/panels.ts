import dynamic from 'next/dynamic';
import type { Panels } from '@/components/rulesets/panels';
import { StatBlock } from './stat-block';

const BlockEditor = dynamic(async () => (await import('./block-editor')).BlockEditor);

export const bestiaryPanels: Pick<Panels, 'StatBlock' | 'BlockEditor'> = { StatBlock, BlockEditor };
