'use client';

import { useState, type ReactElement } from 'react';
import { EntryDialog } from '@/components/ledger/entry-dialog';
import { RecipientFields } from '@/components/ledger/holder-fields';
import { ShowPlayers, useSharing } from '@/components/ledger/sharing-fields';
import { useSessionInView } from '@/components/prep/page/page-context';
import { Input, Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { coinWords } from '@/lib/rulesets/whitebox/rewards/coins';
import { notYetHome, type Find } from '@/lib/rulesets/whitebox/rewards/haul';
import { stateOf } from '@/lib/rulesets/whitebox/state';
import { order } from '../use-whitebox';
import { FATES, readFinds, type FindDraft } from './find-draft';

interface FindRowProps {
  find: Find;
  draft: FindDraft;
  onChange(draft: FindDraft): void;
}

function FindRow({ find, draft, onChange }: FindRowProps): ReactElement {
  const isHome = draft.fate === 'home';
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto_7rem] items-center gap-2 border-b py-1.5">
      <span className="leading-tight wrap-anywhere">
        {find.name}{' '}
        <span className="text-soft text-[13px] whitespace-nowrap tabular-nums">
          {coinWords(find.worth)}
        </span>
      </span>
      <Select
        aria-label={`What became of ${find.name}`}
        value={draft.fate}
        onChange={({ target }) => onChange({ ...draft, fate: target.value as FindDraft['fate'] })}
      >
        {Object.entries(FATES).map(([fate, words]) => (
          <option key={fate} value={fate}>
            {words}
          </option>
        ))}
      </Select>
      <Input
        aria-label={`How much came home of ${find.name}`}
        disabled={!isHome}
        value={isHome ? draft.amount : ''}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange({ ...draft, amount: target.value })}
        className="text-right tabular-nums"
      />
    </li>
  );
}

export function HomecomingDialog({ onClose }: { onClose(): void }): ReactElement {
  const finds = notYetHome(stateOf(useTable()).haul);
  const sessionId = useSessionInView()?.id;
  const [sharing, setSharing] = useSharing(sessionId);
  const [drafts, setDrafts] = useState<Record<string, FindDraft>>({});
  const draftOf = ({ source, worth }: Find): FindDraft =>
    drafts[source] ?? { fate: 'home', amount: coinWords(worth) };

  const { heroIds, show } = sharing;
  const brought = readFinds(finds, draftOf);
  const entry = brought.value
    ? { value: order({ type: 'haul.home', finds: brought.value, heroIds, sessionId, show }) }
    : brought;
  const isLessened = brought.value?.some(({ source, worth }) =>
    finds.some((find) => find.source === source && worth > 0 && worth < find.worth),
  );
  const isAllLost = brought.value?.length && brought.value.every(({ worth }) => worth === 0);

  return (
    <EntryDialog
      title="Bring it home"
      description="Treasure earns its XP once, for those who got it back to safety."
      entry={entry}
      verb={isAllLost ? 'Write it off' : 'Award XP'}
      isReady
      aside={<ShowPlayers sharing={sharing} onChange={setSharing} />}
      onClose={onClose}
    >
      <ul aria-label="Finds" className="border-t">
        {finds.map((find) => (
          <FindRow
            key={find.source}
            find={find}
            draft={draftOf(find)}
            onChange={(draft) => setDrafts({ ...drafts, [find.source]: draft })}
          />
        ))}
      </ul>
      {isLessened && (
        <p className="text-soft text-[13px]">
          The part that was lost earns no XP. Only you know which coins or goods it was, so record
          that loss in the purse.
        </p>
      )}
      <RecipientFields
        legend="Who made it back"
        heroIds={heroIds}
        onChange={(chosen) => setSharing({ ...sharing, heroIds: chosen })}
      />
    </EntryDialog>
  );
}
