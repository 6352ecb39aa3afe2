'use client';

import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { CreatureName } from '@/components/table/creature-name';
import { useListedFigures } from '@/components/table/fight-view';
import { IconButton } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { useCreatureList } from '@/lib/client/use-library';
import { changed } from '@/lib/prep/change';
import type { Npc } from '@/lib/prep/records/npc';
import { AddButton } from '../editing/add-button';
import { CreatureSearch } from '../fights/creature-search';
import { FightButtons } from './fight-buttons';

/** Chooses the creature that an NPC fights as, and then offers the fight. */
export function NpcStats({ npc, onJoined }: { npc: Npc; onJoined?(): void }): ReactElement {
  const { edit } = usePrepActions();
  const figuresOf = useListedFigures();
  const creatures = useCreatureList()?.creatures;
  const creature = creatures?.find(({ id }) => id === npc.creatureId);
  const [isSearching, setIsSearching] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);

  // Each step replaces the control that led to it, so the keyboard is handed on.
  useEffect(() => {
    if (wantsFocus.current) box.current?.querySelector<HTMLElement>('input, button')?.focus();
    wantsFocus.current = false;
  });

  function search(isOn: boolean): void {
    wantsFocus.current = true;
    setIsSearching(isOn);
  }

  function choose(creatureId: string | null): void {
    search(false);
    edit(`the stat block of ${npc.name}`, [changed(npc, { creatureId })]);
  }

  if (creature) {
    return (
      <div ref={box} className="flex flex-wrap items-center gap-2">
        <p className="text-soft grow wrap-anywhere">
          As{' '}
          <b className="text-ink">
            <CreatureName creatureId={creature.id}>{creature.name}</CreatureName>
          </b>{' '}
          <span className="ml-1 text-[13px]">{figuresOf(creature).line}</span>
        </p>
        <div className="flex items-center gap-2">
          <FightButtons npc={npc} creatureId={creature.id} onJoined={onJoined} />
          <IconButton icon={X} label="Take the stat block away" onClick={() => choose(null)} />
        </div>
      </div>
    );
  }
  return (
    <div ref={box} onKeyDown={({ key }) => key === 'Escape' && search(false)}>
      {npc.creatureId && creatures && (
        <p className="text-faint mb-1 text-[13px]">Their stat block has left the bestiary.</p>
      )}
      {isSearching ? (
        <CreatureSearch
          takes="one"
          label="Fights as"
          onPick={([{ creature }]) => choose(creature.id)}
        />
      ) : (
        <div className="-ml-1.5">
          <AddButton onClick={() => search(true)}>Give a stat block</AddButton>
        </div>
      )}
    </div>
  );
}
