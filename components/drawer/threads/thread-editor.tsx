'use client';

import type { ReactElement } from 'react';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { notify } from '@/lib/client/notices';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { formatCoins, parseCoins, usualCoin } from '@/lib/engine/ledger/coins';
import { capitalised, sameName } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';
import type { Npc } from '@/lib/prep/records/npc';
import { THREAD_TYPES, type Thread } from '@/lib/prep/records/thread';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { findRecord, recordsOfKind } from '@/lib/prep/records';
import { usePublicWords } from '../use-public-words';

type Values = Record<'name' | 'who' | 'type' | 'amount' | 'owedBy' | 'note', string>;

const WHOLE_ROW = 'col-span-2';

export function ThreadEditor({
  thread,
  ...control
}: EditorControl & { thread: Thread }): ReactElement {
  const { coins, economy } = useCampaign().rules;
  const { edit } = usePrepActions();
  const store = usePrepStore();
  const wordsFor = usePublicWords();
  const wasWith = useRecord('npc', thread.npcId)?.name ?? thread.who;
  const example = `40 ${usualCoin(coins).code}`;

  /** An NPC's name is a link to them, whether it was picked with `@` or typed out. */
  function npcCalled(who: string, picked: readonly PickedLink[]): Npc | undefined {
    const { records } = store.view;
    const chosen = picked.flatMap(({ id }) => findRecord(records, 'npc', id) ?? []);
    return [...chosen, ...recordsOfKind(records, 'npc')].find(({ name }) => sameName(name, who));
  }

  function save({ name, note, who, ...typed }: Values, picked: readonly PickedLink[]): boolean {
    const amount = parseCoins(typed.amount, coins);
    if (amount === null) {
      notify(`“${typed.amount}” is not a sum of money. Try ${example}, or leave it blank.`);
      return false;
    }
    const npcId = npcCalled(who, picked)?.id ?? null;
    const isWithSame = who === wasWith && picked.length === 0;
    const fields: Partial<Thread> = {
      name,
      note,
      amount,
      type: THREAD_TYPES.find((type) => type === typed.type) ?? thread.type,
      owedBy: typed.owedBy === 'them' ? 'them' : 'party',
      ...(isWithSame ? {} : { npcId, who: npcId ? '' : who }),
    };
    return edit(`editing “${thread.name}”`, [changed(thread, fields)]);
  }

  return (
    <div className="-mr-7">
      <InPlaceEditor
        {...control}
        className="grid-cols-2"
        fields={[
          { key: 'name', label: 'What', value: thread.name, wordsFor, className: WHOLE_ROW },
          {
            key: 'who',
            label: 'With whom',
            example: 'Words, or @',
            value: wasWith,
            takesLinks: true,
          },
          {
            key: 'type',
            label: 'Kind',
            value: thread.type,
            choices: THREAD_TYPES.map((value) => ({ value, label: capitalised(value) })),
          },
          {
            key: 'amount',
            label: 'Amount, if any',
            example,
            value: thread.amount > 0 ? formatCoins(thread.amount, coins) : '',
          },
          {
            key: 'owedBy',
            label: 'Who pays',
            value: thread.owedBy,
            choices: [
              { value: 'party', label: economy.purseName },
              { value: 'them', label: 'They do' },
            ],
          },
          {
            key: 'note',
            label: 'For you alone',
            example: 'By when, or else what',
            value: thread.note,
            className: WHOLE_ROW,
          },
        ]}
        onSave={save}
      />
    </div>
  );
}
