'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Select } from '@/components/ui/field';
import { useRecords } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import { RECEIPT_REASONS } from '@/lib/engine/history';
import { PURSE } from '@/lib/engine/state/party';
import type { LedgerFilter } from '@/lib/formats/ledger/query';
import { REASON_NAMES } from '@/lib/formats/ledger/words';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { sessionTitle } from './use-session-names';

/** A rule set's own measures, such as Reputation, go by their names. */
const KINDS: Record<string, string> = { xp: 'XP', coin: 'Coin', item: 'Items' };

interface ChoiceProps {
  label: string;
  all: string;
  value: string | undefined;
  onChange(value: string | undefined): void;
  children: ReactNode;
}

function Choice({ label, all, value, onChange, children }: ChoiceProps): ReactElement {
  return (
    <Select
      aria-label={label}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value || undefined)}
      className={clsx('min-h-7! w-32 truncate text-[13px]', value ? 'border-amber' : 'text-soft')}
    >
      <option value="">{all}</option>
      {children}
    </Select>
  );
}

interface FiltersProps {
  filter: LedgerFilter;
  offersKind: boolean;
  onChange(filter: LedgerFilter): void;
}

export function Filters({ filter, offersKind, onChange }: FiltersProps): ReactElement {
  const sessions = inOrderOfPlay(useRecords('session') ?? []).reverse();
  const { heroes, holdings } = useTable().state.party;
  const ownMeasures = new Set(holdings.map(({ kind }) => kind).filter((kind) => !(kind in KINDS)));

  function chooseKind(value: string | undefined): void {
    const reason = RECEIPT_REASONS.find((each) => each === value);
    onChange({ ...filter, reason, kind: reason ? undefined : value });
  }

  return (
    <div className="flex flex-wrap gap-2 print:hidden">
      <Choice
        label="Filter by session"
        all="All sessions"
        value={filter.sessionId}
        onChange={(sessionId) => onChange({ ...filter, sessionId })}
      >
        {sessions.map((session) => (
          <option key={session.id} value={session.id}>
            {sessionTitle(session)}
          </option>
        ))}
      </Choice>
      <Choice
        label="Filter by hero"
        all="Everyone"
        value={filter.holder}
        onChange={(holder) => onChange({ ...filter, holder })}
      >
        <option value={PURSE}>The purse</option>
        {heroes.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Choice>
      {offersKind && (
        <Choice
          label="Filter by kind"
          all="Every kind"
          value={filter.kind ?? filter.reason}
          onChange={chooseKind}
        >
          <optgroup label="What changed">
            {[...Object.keys(KINDS), ...ownMeasures].map((kind) => (
              <option key={kind} value={kind}>
                {KINDS[kind] ?? kind}
              </option>
            ))}
          </optgroup>
          <optgroup label="Why">
            {RECEIPT_REASONS.map((reason) => (
              <option key={reason} value={reason}>
                {REASON_NAMES[reason]}
              </option>
            ))}
          </optgroup>
        </Choice>
      )}
    </div>
  );
}
