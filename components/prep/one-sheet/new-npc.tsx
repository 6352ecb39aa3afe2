'use client';

import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useRecords } from '@/lib/client/prep';
import { sameName } from '@/lib/engine/words';
import { placedIds, SHEET_SLOTS } from '@/lib/prep/markdown';
import type { Npc } from '@/lib/prep/records/npc';
import { addLine, placeLine } from '@/lib/prep/session-edits';
import type { EditorControl } from '../editing/in-place-editor';
import { findNpcs } from '../npcs/find-npcs';
import { NpcEditor, type NpcValues } from '../npcs/npc-editor';
import { TRAITS } from '../npcs/npc-traits';
import { usePage } from '../page/page-context';

const MOST_OFFERED = 6;

/** The campaign's NPCs who are not on this sheet, and the way to put anyone on it. */
function useCast(): { absent: Npc[] | undefined; place(npc: Npc, isKnown: boolean): boolean } {
  const { prep, edit } = usePage();
  const placed = placedIds(prep.oneSheet.markdown);
  return {
    absent: useRecords('npc')?.filter(({ id }) => !placed.includes(id)),
    place: (npc, isKnown) =>
      edit(
        `adding ${npc.name}`,
        isKnown
          ? [placeLine(prep, SHEET_SLOTS.npcs, npc.id)]
          : addLine(prep, SHEET_SLOTS.npcs, npc),
      ),
  };
}

function KnownNpcs({
  values,
  discard,
}: {
  values: NpcValues;
  discard(): void;
}): ReactElement | null {
  const { absent = [], place } = useCast();
  const found = findNpcs(absent, values.name);
  if (found.length === 0) return null;
  return (
    <div className="mt-2.5 flex flex-wrap items-center gap-1.5 border-t pt-2.5">
      <span className="label mr-1">Or bring in</span>
      {found.slice(0, MOST_OFFERED).map((npc) => (
        <Button key={npc.id} title={npc.role} onClick={() => place(npc, true) && discard()}>
          <span className="max-w-48 truncate">{npc.name}</span>
        </Button>
      ))}
      {found.length > MOST_OFFERED && (
        <span className="text-faint text-xs">
          or type to find {found.length - MOST_OFFERED} more
        </span>
      )}
    </div>
  );
}

export function NewNpc(control: EditorControl): ReactElement {
  const { absent, place } = useCast();
  // The editor keeps `add` from the first keystroke, and the NPCs may arrive after that.
  const latest = useRef(absent);
  useEffect(() => void (latest.current = absent));

  /** The bare name of someone in the campaign means that person, and not a namesake. */
  function add(npc: Npc): boolean {
    const isNameAlone = TRAITS.every(({ key }) => !npc[key]);
    const known = isNameAlone && latest.current?.find(({ name }) => sameName(name, npc.name));
    return place(known || npc, Boolean(known));
  }

  return <NpcEditor {...control} onSave={add} Below={KnownNpcs} />;
}
