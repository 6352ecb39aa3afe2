import type { BuiltInLibrary } from '@/lib/formats/built-in-library';
import { OUR_CREATURES } from './bestiary/our-creatures';
import { CONDITIONS, referenceEntries } from './bestiary/reference';

const ATTRIBUTION =
  'The mechanics are those of the original 1974 game, in our own words. The creatures’ notes are Tablewright’s own, and their figures are house values.';

export function buildLibrary(): BuiltInLibrary {
  return {
    creatures: OUR_CREATURES,
    conditions: CONDITIONS,
    reference: referenceEntries(),
    attribution: ATTRIBUTION,
  };
}
