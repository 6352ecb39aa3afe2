import { onDemand } from '@/components/ui/on-demand';

export const EncounterBuilder = onDemand(
  async () => (await import('./encounter-builder')).EncounterBuilder,
);
export const DraftBuilder = onDemand(
  async () => (await import('./encounter-builder')).DraftBuilder,
);
