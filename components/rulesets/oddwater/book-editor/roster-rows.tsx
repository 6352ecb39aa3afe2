'use client';

import { Paintbrush, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { CreatureSearch } from '@/components/prep/fights/creature-search';
import { useCreatureEditor } from '@/components/prep/reskins/use-creature-editor';
import { CreatureCard } from '@/components/table/creature-name';
import type { Band } from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import { IconButton } from '@/components/ui/button';
import { Stepper } from '@/components/ui/number-input';
import { Peek } from '@/components/ui/peek';
import { useCreatureList } from '@/lib/client/use-library';
import { pluralOf } from '@/lib/engine/plurals';
import { MAX_OF_A_CREATURE, type Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import type { PartProps } from '../challenges/editor/draft';
import type { InteractionDraftProps } from './interaction-draft';

type RosterRowProps = PartProps<Interaction['roster'][number]> & { onRemove(): void };

function RosterRow({
  value: { creatureId, count },
  onChange,
  onRemove,
}: RosterRowProps): ReactElement {
  const creatures = useCreatureList()?.creatures;
  const figuresOf = useListedFigures();
  const { editor, create, edit } = useCreatureEditor(({ id }) =>
    onChange({ creatureId: id, count }),
  );
  const creature = creatures?.find(({ id }) => id === creatureId);
  const name = creature?.name ?? (creatures ? 'A deleted creature' : 'A creature');
  return (
    <div role="group" aria-label={name} className="flex items-center gap-2">
      <Stepper
        label="How many"
        min={1}
        max={MAX_OF_A_CREATURE}
        value={count}
        onChange={(typed) => onChange({ creatureId, count: typed })}
      />
      <Peek card={<CreatureCard creatureId={creatureId} />}>
        <button type="button" className="named min-h-6 truncate font-semibold">
          {name}
        </button>
      </Peek>
      <span className="text-soft grow text-[13px] tabular-nums">
        {creature && figuresOf(creature).line}
      </span>
      {creature && (
        <IconButton
          icon={Paintbrush}
          label={`${creature.own ? 'Edit' : 'Reskin'} ${name}`}
          onClick={() => (creature.own ? edit(creatureId) : create(creatureId, ''))}
        />
      )}
      <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
      {editor}
    </div>
  );
}

function withBand(roster: Interaction['roster'], { creature, count }: Band): Interaction['roster'] {
  const place = roster.findIndex(({ creatureId }) => creatureId === creature.id);
  const total = (roster[place]?.count ?? 0) + Math.max(Number(count), 1);
  const line = { creatureId: creature.id, count: Math.min(total, MAX_OF_A_CREATURE) };
  return place === -1 ? [...roster, line] : roster.with(place, line);
}

export function RosterRows({
  draft: { name, roster },
  onChange,
}: InteractionDraftProps): ReactElement {
  /** A fight with no name yet is called after its first creature. */
  function add(bands: [Band, ...Band[]]): void {
    const [{ creature, count }] = bands;
    onChange({
      roster: bands.reduce(withBand, roster),
      name: name || (count === 1 ? creature.name : pluralOf(creature.name)),
    });
  }

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <p className="label">Creatures</p>
      {roster.map((line, place) => (
        <RosterRow
          key={place}
          value={line}
          onChange={(changed) => onChange({ roster: roster.with(place, changed) })}
          onRemove={() => onChange({ roster: roster.toSpliced(place, 1) })}
        />
      ))}
      <CreatureSearch takes="numbers" label="Add a creature" onPick={add} />
    </div>
  );
}
