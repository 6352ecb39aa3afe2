import { onDemand } from '@/components/ui/on-demand';

export const GroupEditor = onDemand(async () => (await import('./group-editor')).GroupEditor);

export const GroupDialog = onDemand(async () => (await import('./group-dialog')).GroupDialog);
