'use client';

import { useState, type ReactElement } from 'react';
import { focus, selectedIds, type Focus } from '@/components/table/focus';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { useStore } from '@/lib/client/store';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSend, useTable } from '@/lib/client/use-table';
import { findActor, type Table } from '@/lib/engine/actors';
import { strikeOf } from '@/lib/rulesets/fifth/combat/deed';
import { latestIn, type Blow } from '@/lib/rulesets/fifth/combat/latest';
import { REACTION_NAMES } from '@/lib/rulesets/fifth/combat/reactions-on-offer';
import type { ReactionKind } from '@/lib/rulesets/fifth/commands';
import { reactionFor } from './reactions';

const KEYS: [ReactionKind, string][] = [
  ['miss', 'M'],
  ['halve', 'H'],
  ['shield', 'A'],
  ['counter', 'C'],
];

/** Rows that the next action is being aimed at are its targets, and name nobody to react. */
function pointedAt(table: Table, now: Focus): string[] {
  return now.aim ? [] : selectedIds(table, now);
}

/** What can still be done about the latest attack or spell. */
export function ReactionBar(): ReactElement | null {
  const table = useTable();
  const send = useSend();
  const selected = pointedAt(table, useStore(focus));
  const latest = latestIn(table.state);
  const [chosen, setChosen] = useState<{ deedId: string; key: string }>();
  const blowKey = chosen?.deedId === latest?.deed.id ? chosen?.key : undefined;

  function react(kind: ReactionKind): void {
    void send((now) => {
      const command = reactionFor(now, kind, { selectedIds: pointedAt(now, focus.get()), blowKey });
      return command && { type: 'rules', command };
    });
  }
  useHotkeys(Object.fromEntries(KEYS.map(([kind, key]) => [key, () => react(kind)])));

  const offers = KEYS.flatMap(([kind, key]) => {
    const command = reactionFor(table, kind, { selectedIds: selected, blowKey });
    return command ? { kind, key, command } : [];
  });
  const [first] = offers;
  if (!latest || !first) return null;

  const nameOf = (id: string | undefined): string => findActor(table, id ?? '')?.name ?? 'someone';
  const words = ({ name, targetId, damage }: Blow): string =>
    `${nameOf(targetId)}: ${name}${damage > 0 ? `, ${damage}` : ''}`;
  const blows = latest.blows.filter(({ outcome }) => outcome !== 'miss');
  const shown = blows.find(({ key }) => key === first.command.blow);
  // What has no attack roll cannot miss, but a target can still be spared it.
  const hasNoAttackRoll = shown && strikeOf(latest.deed, shown.strike).move.toHit === undefined;

  return (
    <div
      role="group"
      aria-label="Reactions"
      className="flex min-w-0 grow flex-wrap items-center gap-1.5"
    >
      {blows.length > 1 ? (
        <Select
          aria-label="React to"
          className="w-0 max-w-56 min-w-24 grow truncate"
          value={shown?.key}
          onChange={({ target }) => {
            setChosen({ deedId: latest.deed.id, key: target.value });
            target.blur();
          }}
        >
          {blows.map((blow) => (
            <option key={blow.key} value={blow.key}>
              {words(blow)}
            </option>
          ))}
        </Select>
      ) : (
        <span className="text-soft truncate text-[13px]">
          {shown ? words(shown) : latest.deed.name}
        </span>
      )}
      {offers.map(({ kind, key, command: { reactorId } }) => (
        <Button
          key={kind}
          hotkey={key}
          title={`${nameOf(reactorId)}'s reaction. Select a row to make it someone else's`}
          className="shrink-0 px-2!"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => react(kind)}
        >
          {kind === 'miss' && hasNoAttackRoll ? 'No effect' : REACTION_NAMES[kind]}
          {reactorId !== shown?.targetId && (
            <span className="text-soft max-w-28 truncate font-normal">by {nameOf(reactorId)}</span>
          )}
        </Button>
      ))}
    </div>
  );
}
