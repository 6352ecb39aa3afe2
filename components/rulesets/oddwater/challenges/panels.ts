import type { PrepPanels } from '@/components/rulesets/prep-panels';
import { onDemand } from '@/components/ui/on-demand';

export const prepPanels: PrepPanels = {
  checks: {
    noun: 'challenge',
    heading: 'Challenges',
    hint: 'Optional. A challenge, puzzle, hazard or chest, and what it pays: “The rotten footbridge: Agility DC 12, for 10 XP”.',
    Line: onDemand(async () => (await import('./views')).Line),
    Cue: onDemand(async () => (await import('./views')).Cue),
    Recap: onDemand(async () => (await import('./views')).Recap),
    Editor: onDemand(async () => (await import('./editor/editor')).Editor),
  },
};
