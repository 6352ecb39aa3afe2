'use client';

import { createContext, use, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { creaturePath, type Figures } from '@/lib/rulesets/oddwater/figures';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';

/** Stands round a creature in a battle, which keeps the figures that it began with. */
export const BattleFigures = createContext<Figures | undefined>(undefined);

interface YoursMarkProps {
  creatureId: string;
  /** Paths under the creature's own. */
  fields: readonly string[];
}

/** A stat block says once that it is ours, so only the GM's own figures are marked one by one. */
export function YoursMark({ creatureId, fields }: YoursMarkProps): ReactElement | null {
  const { settings } = useCampaign();
  const paths = Object.keys(use(BattleFigures) ?? figuresOf(settings.rules));
  const isYours = fields.some((field) =>
    paths.some((path) => `${path}.`.startsWith(`${creaturePath(creatureId)}${field}.`)),
  );
  if (!isYours) return null;
  return (
    <Chip tone="amber" title="Worked from your own figure, in place of ours">
      yours
    </Chip>
  );
}
