import type { ReferenceEntry } from '@/lib/formats/search';
import { OUR_CREATURES } from '@/lib/rulesets/oddwater/bestiary';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import { STATUS_NAMES, STATUS_TEXTS } from '@/lib/rulesets/oddwater/statuses';
import { oddwaterReference } from './reference';

const ATTRIBUTION =
  "The creatures' names come from the Tales from Oddwater Game Master's Guide. Their figures and descriptions are Tablewright's own, and House values takes yours in their place.";

interface OddwaterLibrary {
  creatures: readonly Creature[];
  conditions: { name: string; text: string }[];
  reference: ReferenceEntry[];
  attribution: string;
}

export function buildOddwaterLibrary(): OddwaterLibrary {
  const conditions = STATUS_NAMES.map((name) => ({ name, text: STATUS_TEXTS[name] }));
  return {
    creatures: OUR_CREATURES,
    conditions,
    reference: oddwaterReference(conditions),
    attribution: ATTRIBUTION,
  };
}
