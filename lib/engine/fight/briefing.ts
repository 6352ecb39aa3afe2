import { isSame } from '@/lib/prep/change';
import { findRecord } from '@/lib/prep/records';
import type { Play } from '../play';
import type { Briefing, Fight } from '../state/fight';

/** The tracker reads these from the prep. The fight's own copy is for when the prep has none. */
export function keepBriefing(
  play: Play,
  fight: Fight,
  planned: Briefing | undefined = findRecord(play.prep, 'fight', fight.plannedId ?? ''),
): void {
  if (!planned) return;
  const { rule, terrain, ending, mapImageId } = planned;
  const briefing = { rule, terrain, ending, mapImageId };
  if (!isSame(briefing, fight.briefing)) fight.briefing = briefing;
}
