import type { WholePrep } from '@/lib/formats/import-request';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { TableClient } from '../harness/table-client';
import type { Seat, Stage } from './stage';

export const SAMPLES = ['the-honey-debt', 'the-river-gives-notice', 'the-siege-goes-on'] as const;

/** A server of its own, where a sample's first session is under way and in a fight. */
export async function openSampleFight(
  stage: Stage,
  sample: string,
): Promise<{ seat: Seat; sessionId: string }> {
  const seat = await stage.newCampaign({ sample });
  const { gm, campaignId } = seat;
  const rules = ruleSetOf(await gm.ask<CampaignInfo>(`/api/campaigns/${campaignId}`));
  const table = await TableClient.open(gm, campaignId, rules);
  const { records } = await gm.ask<WholePrep>(`${table.path}/prep/whole`);
  const [session] = inOrderOfPlay(records.filter((record) => record.kind === 'session'));
  const { creatures } = await gm.ask<{ creatures: { id: string }[] }>(`${table.path}/creatures`);
  const [creature] = creatures;
  if (!session || !creature) throw new Error(`${sample} lacks a session or a creature.`);

  await table.send({ type: 'session.start', sessionId: session.id });
  await table.send({ type: 'fight.add', creature: creature.id, count: 7 });
  const entrants = table.state.party.heroes.map(({ id }, place) => ({ id, initiative: place + 1 }));
  await table.send({ type: 'fight.start', entrants });
  return { seat, sessionId: session.id };
}
