'use client';

import { useState, type ReactElement } from 'react';
import { Checkbox } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { SPLIT } from '@/lib/engine/ledger/share-out';
import { PURSE, shareOf, whoIsHere } from '@/lib/engine/state/party';
import type { TableState } from '@/lib/engine/state/table-state';
import type { RewardPrize } from '@/lib/prep/records/reward';
import { HolderField, RecipientFields } from './holder-fields';
import { useAwardsXp } from './use-awards-xp';

export interface Sharing {
  heroIds: string[];
  coinTo: string;
  itemsTo: string;
  show: boolean;
  isTreasure?: boolean;
}

/** A night that is over pays those who came to it, whoever is here today. */
export function usualRecipients({ party, nights }: TableState, sessionId?: string): string[] {
  const over = nights.played.find(
    (night) => night.sessionId === sessionId && night.endedAt !== null,
  );
  const there = over
    ? party.heroes.filter((hero) => !hero.fallen && over.came.some(({ id }) => id === hero.id))
    : whoIsHere(party);
  return there.filter((hero) => shareOf(hero) > 0).map(({ id }) => id);
}

export function useSharing(
  sessionId?: string,
  coinTo = PURSE,
): [Sharing, (sharing: Sharing) => void] {
  const { state } = useTable();
  return useState<Sharing>({
    heroIds: usualRecipients(state, sessionId),
    coinTo,
    itemsTo: PURSE,
    // The order of turns matters more to the players than a reward does.
    show: state.now.fightId === null,
  });
}

interface SharingProps {
  sharing: Sharing;
  onChange(sharing: Sharing): void;
}

/** It asks only what this prize leaves open. */
export function SharingFields(props: SharingProps & { prize: RewardPrize }): ReactElement {
  const { prize, sharing, onChange } = props;
  const paysXp = useAwardsXp() && prize.xp > 0;
  const { rules, settings } = useCampaign();
  const { heroesHoldGoods } = rules.economy;
  return (
    <>
      <div className="grid auto-cols-fr grid-flow-col gap-3 empty:hidden">
        {heroesHoldGoods && prize.coin > 0 && (
          <HolderField
            label="Coin goes to"
            value={sharing.coinTo}
            onChange={(coinTo) => onChange({ ...sharing, coinTo })}
          >
            <option value={SPLIT}>Split among the heroes</option>
          </HolderField>
        )}
        {heroesHoldGoods && prize.items.length > 0 && (
          <HolderField
            label="Items go to"
            value={sharing.itemsTo}
            onChange={(itemsTo) => onChange({ ...sharing, itemsTo })}
          />
        )}
      </div>
      {prize.coin > 0 && rules.paysForTreasure?.(settings.rules) && (
        <Checkbox
          checked={sharing.isTreasure ?? true}
          onChange={(event) => onChange({ ...sharing, isTreasure: event.target.checked })}
        >
          The coin is treasure, and earns XP
        </Checkbox>
      )}
      {(paysXp || (prize.coin > 0 && (sharing.coinTo === SPLIT || prize.coinEach))) && (
        <RecipientFields
          heroIds={sharing.heroIds}
          onChange={(heroIds) => onChange({ ...sharing, heroIds })}
        />
      )}
    </>
  );
}

export function ShowPlayers({ sharing, onChange }: SharingProps): ReactElement {
  return (
    <Checkbox
      checked={sharing.show}
      onChange={(event) => onChange({ ...sharing, show: event.target.checked })}
      className="text-teal [&>input]:accent-teal"
    >
      Show players
    </Checkbox>
  );
}
