import { onDemand } from '@/components/ui/on-demand';

export const BlockEditor = onDemand(async () => (await import('./block-editor')).BlockEditor);
