import { OUR_CREATURES } from '@/lib/rulesets/oddwater/bestiary';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import { STATUS_NAMES, STATUS_TEXTS } from '@/lib/rulesets/oddwater/statuses';

const ATTRIBUTION =
  "The creatures' names come from the Tales from Oddwater Game Master's Guide. Their figures and descriptions are Tablewright's own, and House values takes yours in their place.";

interface OddwaterLibrary {
  creatures: readonly Creature[];
  conditions: { name: string; text: string }[];
  attribution: string;
}

export function buildOddwaterLibrary(): OddwaterLibrary {
  const conditions = STATUS_NAMES.map((name) => ({ name, text: STATUS_TEXTS[name] }));
  return { creatures: OUR_CREATURES, conditions, attribution: ATTRIBUTION };
}
