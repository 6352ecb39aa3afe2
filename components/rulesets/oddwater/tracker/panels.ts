import type { TrackerPanels } from '@/components/rulesets/tracker-panels';
export const trackerPanels: TrackerPanels = {
  StatBlock: () => null,
  ActorPanel: () => null,
  aimByKey: () => null,
  defencesOf: () => [],
};
