import { useRecord } from '@/lib/client/prep';
import { withInformation } from '@/lib/engine/night/run-check-social';
import type { Check } from '@/lib/prep/records/check';
import { swayingOf } from './check-words';

/** A check as the table will tell it, which is for showing and never for saving. */
export function useToldCheck(check: Check): { told: Check; swaying: string } {
  const npc = useRecord('npc', check.social?.npcId);
  return { told: withInformation(check, npc), swaying: swayingOf(check, npc?.name) };
}
