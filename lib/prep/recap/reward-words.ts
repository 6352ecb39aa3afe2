import { addTo } from '@/lib/engine/grouping';
import { rewardTopic, rowsOfKind, type Receipt, type ReceiptLine } from '@/lib/engine/history';
import { describeAmount, sumHoldings } from '@/lib/engine/ledger/holdings';
import type { Rulebook } from '@/lib/engine/rule-set';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';
import { isReversed } from '@/lib/formats/ledger/reversals';
import { recordsOfKind } from '../records';
import type { NightSources } from './night-story';
import { several } from './sentences';

/** Shopping and bookkeeping are in the ledger, and are no part of the story. */
const EARNED: readonly Receipt['reason'][] = ['reward', 'fight', 'check'];

/** A receipt's name and arithmetic are the GM's. Only its lines are the players'. */
function linesEarned({ sessionId, prep, history }: NightSources): ReceiptLine[] {
  const withheld = recordsOfKind(prep, 'reward')
    .filter((reward) => reward.withheld)
    .map(({ id }) => rewardTopic(id));
  return rowsOfKind(history, 'receipt')
    .filter((row) => row.sessionId === sessionId && EARNED.includes(row.body.reason))
    .filter(({ id, topic }) => !withheld.includes(topic) && !isReversed(id, history))
    .flatMap(({ body }) => body.lines);
}

function gainWords(gain: Holding, { coins }: Rulebook): string {
  const isMany = gain.kind === 'item' && gain.amount > 1;
  return isMany ? several(gain.amount, gain.item) : describeAmount(gain, coins);
}

/** Sentences in plain text. Heroes who gained alike share one. */
export function rewardWords(sources: NightSources): string[] {
  const lines = linesEarned(sources);
  const gains = sumHoldings(lines).filter(({ amount }) => amount > 0);
  const gainsOf = (holder: string): string =>
    listOf(
      gains
        .filter((gain) => gain.holder === holder)
        .map((gain) => gainWords(gain, sources.table.rules)),
    );

  const names = new Map(lines.map(({ holder, holderName }) => [holder, holderName]));
  const alike = new Map<string, string[]>();
  for (const [holder, name] of names) {
    const words = gainsOf(holder);
    if (holder !== PURSE && words) addTo(alike, words, name);
  }
  const ofHeroes = [...alike].map(
    ([words, who]) => `${listOf(who)}${who.length > 1 ? ' each' : ''} earned ${words}.`,
  );
  const ofPurse = gainsOf(PURSE);
  return ofPurse ? [...ofHeroes, `${names.get(PURSE)} came away with ${ofPurse}.`] : ofHeroes;
}
