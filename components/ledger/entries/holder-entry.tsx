'use client';

import { useState, type ReactElement } from 'react';
import { Field, Input } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import type { Command } from '@/lib/engine/commands';
import { balanceOf, describeAmount } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import type { Prize } from '@/lib/prep/records/reward';
import { EntryDialog } from '../entry-dialog';
import { HolderField } from '../holder-fields';
import { entryOf, NO_PRIZE, readPrize } from '../prize-draft';
import { PrizeFields } from '../prize-fields';
import type { DeedProps } from './deed';

const WORDS = {
  opening: { title: 'Opening balance', example: 'Brought from the last campaign', verb: 'Enter' },
  gain: { title: 'Record a gain', example: 'Won at cards', verb: 'Add' },
  spend: { title: 'Spend or buy', example: 'A night at the inn', verb: 'Spend' },
  lose: { title: 'Record a loss', example: 'A cutpurse in the market', verb: 'Record' },
};

interface HolderEntryProps extends DeedProps {
  kind: keyof typeof WORDS;
  holder: string;
}

/** Something that one hero, or the party, gains or parts with. */
export function HolderEntry(props: HolderEntryProps): ReactElement {
  const { kind, sessionId, onClose } = props;
  const { state, rules } = useTable();
  const [holder, setHolder] = useState(props.holder);
  const [name, setName] = useState('');
  const [draft, setDraft] = useState(NO_PRIZE);
  const { title, example, verb } = WORDS[kind];
  const offersXp = holder !== PURSE && kind !== 'spend';
  const offersGoods = holder === PURSE || rules.economy.heroesHoldGoods;

  function commandFor(prize: Prize): Command {
    const { xp, coin, items } = prize;
    const loss = { type: 'ledger.lose', name, holder, coin, sessionId } as const;
    if (kind === 'spend') return { ...loss, reason: 'spent', bought: items };
    if (kind === 'lose') return { ...loss, reason: 'lost', xp, items };
    return {
      type: 'ledger.gain',
      name: name.trim() || (kind === 'opening' ? title : 'Gained'),
      reason: kind === 'opening' ? 'opening' : 'reward',
      // Split among one, it all goes to them. "Each" would pay a companion only their share.
      prize: { ...prize, xpMode: 'split' },
      heroIds: holder === PURSE ? [] : [holder],
      coinTo: holder,
      itemsTo: holder,
      // Winnings and pay earn no XP. Treasure is granted as a reward.
      isTreasure: false,
      sessionId,
    };
  }

  const offered = { ...(offersGoods ? draft : NO_PRIZE), xp: offersXp ? draft.xp : null };
  const reading = readPrize(offered, rules.coins);
  const measure = offersGoods ? 'coin' : 'xp';
  const balance = { kind: measure, item: '', amount: balanceOf(state.party, holder, measure) };
  const held = describeAmount(balance, rules.coins);
  return (
    <EntryDialog title={title} entry={entryOf(reading, commandFor)} verb={verb} onClose={onClose}>
      <div className="grid grid-cols-[3fr_2fr] gap-3">
        <Field label="What for">
          <Input
            placeholder={example}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <HolderField
          label="Who"
          hint={`Has ${held}`}
          value={holder}
          isPurseOnly={kind === 'spend' && !rules.economy.heroesHoldGoods}
          onChange={setHolder}
        />
      </div>
      <PrizeFields
        draft={draft}
        isShared={false}
        offersXp={offersXp}
        offersGoods={offersGoods}
        itemsLabel={kind === 'spend' ? 'Items bought' : undefined}
        onChange={setDraft}
      />
    </EntryDialog>
  );
}
