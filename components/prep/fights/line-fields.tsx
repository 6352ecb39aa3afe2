'use client';

import { Paintbrush, SlidersHorizontal, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Field, Input, Problem, Select } from '@/components/ui/field';
import { CreatureName } from '@/components/table/creature-name';
import { useListedFigures } from '@/components/table/fight-view';
import { useCreatureList } from '@/lib/client/use-library';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import {
  rosterLineSchema,
  sideSchema,
  visibilitySchema,
  type RosterLine,
} from '@/lib/prep/records/planned-fight';
import { forecastCount } from '@/lib/prep/roster-count';
import { useCreatureEditor } from '../reskins/use-creature-editor';
import { CountFields } from './count-fields';
import { countText } from './roster-words';
import { SentenceInput } from './sentence-input';

interface LineFieldsProps {
  line: RosterLine;
  /** Undefined when the library does not have it. */
  creature: CreatureSummary | undefined;
  partySize: number;
  onChange(change: Partial<RosterLine>): void;
  onRemove(): void;
}

/** One line of a roster in the fight's editor. */
export function LineFields(props: LineFieldsProps): ReactElement {
  const { line, creature, partySize, onChange, onRemove } = props;
  const [isUnfolded, setUnfolded] = useState(
    line.visibility !== 'shown' || line.side !== 'foes' || line.alias !== '',
  );
  const isGone = useCreatureList() !== undefined && !creature;
  const libraryName = creature?.name ?? (isGone ? 'A deleted creature' : 'A creature');
  // The line's own name moves to the reskin, which the line then calls for.
  const { editor, create, edit } = useCreatureEditor(({ id }) =>
    onChange({ creatureId: id, name: '' }),
  );
  const figuresOf = useListedFigures();
  const figures = creature && figuresOf(creature);
  const fault = rosterLineSchema.safeParse(line).error?.issues[0];

  return (
    <div role="group" aria-label={libraryName} className="grid gap-2 rounded-[10px] border p-3">
      <div className="flex items-center gap-2">
        <output aria-label="Count tonight" className="font-title min-w-7 text-center text-xl">
          {fault ? '?' : countText(forecastCount(line, partySize))}
        </output>
        <Input
          aria-label="Called"
          placeholder={`${libraryName}, or a name of your own`}
          maxLength={200}
          value={line.name}
          onChange={(event) => onChange({ name: event.target.value })}
          className="flex-1 font-semibold placeholder:font-normal"
        />
        <span className="text-soft flex-1 pl-1 text-[13px]">
          as {/* Following the link would leave the editor, and lose what was typed. */}
          <span onClickCapture={(event) => event.preventDefault()}>
            <CreatureName creatureId={line.creatureId} name={line.name}>
              {libraryName}
            </CreatureName>
          </span>
          {creature && figures && ` · ${creature.rank} · ${figures.maxHp} HP${figures.at}`}
        </span>
        {creature && (
          <IconButton
            icon={Paintbrush}
            label={`${creature.own ? 'Edit' : 'Reskin'} ${libraryName}`}
            onClick={() => (creature.own ? edit(creature.id) : create(creature.id, line.name))}
          />
        )}
        <IconButton
          icon={SlidersHorizontal}
          label="Hiding, name shown and side"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        />
        <IconButton icon={Trash2} label={`Remove ${libraryName}`} onClick={onRemove} />
      </div>
      <div className="grid gap-2 sm:pl-9">
        <CountFields line={line} partySize={partySize} onChange={onChange} />
        <Problem>{fault?.message}</Problem>
        <Problem>
          {isGone && 'It is no longer in the bestiary, so the fight starts without it.'}
        </Problem>
        <label className="text-soft flex items-baseline gap-2">
          Tactics
          <SentenceInput
            placeholder="Whom it goes for, and when it runs"
            value={line.tactics}
            onChange={(event) => onChange({ tactics: event.target.value })}
          />
        </label>
        {isUnfolded && <SecretFields line={line} onChange={onChange} />}
      </div>
      {editor}
    </div>
  );
}

function SecretFields({
  line,
  onChange,
}: Pick<LineFieldsProps, 'line' | 'onChange'>): ReactElement {
  return (
    <div className="mt-1 grid gap-2 sm:grid-cols-3">
      <Field label="At the start">
        <Select
          value={line.visibility}
          onChange={(event) => onChange({ visibility: visibilitySchema.parse(event.target.value) })}
        >
          <option value="shown">In plain sight</option>
          <option value="untilActs">Hidden until it acts</option>
          <option value="hidden">Hidden until I reveal it</option>
        </Select>
      </Field>
      <Field label="Name shown to players">
        <Input
          placeholder="The same"
          maxLength={200}
          value={line.alias}
          onChange={(event) => onChange({ alias: event.target.value })}
        />
      </Field>
      <Field label="Side">
        <Select
          value={line.side}
          onChange={(event) => onChange({ side: sideSchema.parse(event.target.value) })}
        >
          <option value="foes">Against the party</option>
          <option value="party">With the party</option>
        </Select>
      </Field>
    </div>
  );
}
