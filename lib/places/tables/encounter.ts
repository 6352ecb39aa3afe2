import {
  plannedFightSchema,
  type PlannedFight,
  type RosterLine,
} from '@/lib/prep/records/planned-fight';

const BLANK = plannedFightSchema.parse({
  kind: 'fight',
  id: 'encounter',
  name: 'Random encounter',
});

/** A plan for fighting what came up. It does not take the table's name, which is the GM's secret. */
export function encounterOf(roster: RosterLine[]): PlannedFight {
  return { ...BLANK, roster };
}
