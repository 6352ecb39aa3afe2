import type { FightView } from '@/components/rulesets/tracker-panels';
import { FULL_SHARE, whoIsHere } from '@/lib/engine/state/party';
import { counted } from '@/lib/engine/words';
import { xpWords } from '@/lib/rulesets/whitebox/rewards/share-xp';

/** What a planned fight would pay those who are here. */
export function spoilsInView(
  { table }: Pick<FightView, 'table'>,
  { xp }: { xp: number },
): string[] {
  const whole = `${xpWords(xp)}, if all are slain or surrender`;
  const shares = whoIsHere(table.state.party).reduce(
    (sum, { companion }) => sum + (companion?.share ?? FULL_SHARE),
    0,
  );
  if (shares <= FULL_SHARE) return [whole];
  const oneShare = Math.floor((xp * FULL_SHARE) / shares);
  return [
    whole,
    `÷ ${counted(shares / FULL_SHARE, 'share')} = ${xpWords(oneShare)}, before bonuses`,
  ];
}
