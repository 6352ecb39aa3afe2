import type { ComponentType } from 'react';
import type { Aim } from '@/components/table/aim';
import type { Actor } from '@/lib/engine/actors';

export interface ActorPanelProps {
  actor: Actor;
  /** The number keys work this actor's actions. */
  isUp: boolean;
  /** Set while one of this actor's actions waits for its targets. */
  aim: Aim | null;
  targets: Actor[];
  onAim: (aim: Aim | null) => void;
  onFire: () => void;
}

/** What a rule set draws of creatures and fights. */
export interface TrackerPanels {
  StatBlock: ComponentType<{ creature: unknown; name?: string }>;
  /** The side of the tracker: someone's numbers and actions. */
  ActorPanel: ComponentType<ActorPanelProps>;
  /** The action that a number key, from 1, picks. Null when there is none. */
  aimByKey(actor: Actor, key: number): Aim | null;
  /** What changes the damage that someone takes, a sentence each. */
  defencesOf(actor: Actor): string[];
}
