'use client';

import type { ReactElement } from 'react';
import { creaturePath } from '@/lib/rulesets/oddwater/figures';
import { useIsYours, Whose } from '../whose';

interface YoursMarkProps {
  creatureId: string;
  /** Paths under the creature's own. */
  fields: readonly string[];
}

/** A stat block says once that it is ours, so only the GM's own figures are marked one by one. */
export function YoursMark({ creatureId, fields }: YoursMarkProps): ReactElement | null {
  const path = fields.map((field) => creaturePath(creatureId) + field).find(useIsYours());
  return path ? <Whose path={path} /> : null;
}
