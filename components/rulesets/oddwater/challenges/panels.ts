import dynamic from 'next/dynamic';
import type { PrepPanels } from '@/components/rulesets/prep-panels';

/** Without this, the page round a part that is loading would give way to its own fallback. */
const loading = (): null => null;

export const prepPanels: PrepPanels = {
  checks: {
    noun: 'challenge',
    heading: 'Challenges',
    hint: 'Optional. A challenge, puzzle, hazard or chest, and what it pays: “The rotten footbridge: Agility DC 12, for 10 XP”.',
    Line: dynamic(async () => (await import('./views')).Line, { loading }),
    Cue: dynamic(async () => (await import('./views')).Cue, { loading }),
    Recap: dynamic(async () => (await import('./views')).Recap, { loading }),
    Editor: dynamic(async () => (await import('./editor/editor')).Editor, { loading }),
  },
};
