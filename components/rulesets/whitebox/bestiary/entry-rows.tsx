'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { TypedOver, TypedRow } from '@/components/prep/reskins/typed-over';
import { IconButton } from '@/components/ui/button';
import { typedNumber } from '@/components/ui/typed-number';
import { notify } from '@/lib/client/notices';
import type { Bases } from '@/lib/engine/reskin/contract';
import { attackSchema, type Attack } from '@/lib/rulesets/whitebox/attack';
import { editableSpecials, type Changes } from '@/lib/rulesets/whitebox/bestiary/changes';
import type { Creature, Special } from '@/lib/rulesets/whitebox/creature';
import { Part } from './stat-line';

export interface Editing {
  block: Creature;
  bases: Bases<Creature>;
  changes: Changes;
  /** `change` is handed the creature as it then stands. Returns why it was refused, or null. */
  change(what: string, change: (block: Creature, changes: Changes) => Changes): string | null;
}

interface RowProps {
  label: string;
  onRemove(): void;
  children: ReactNode;
}

function Row({ label, onRemove, children }: RowProps): ReactElement {
  return (
    <TypedRow>
      <div role="group" aria-label={label} className="flex items-baseline gap-1">
        <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-1.5 gap-y-1">
          {children}
        </div>
        <IconButton
          icon={Trash2}
          label={`Remove ${label.toLowerCase()}`}
          className="self-start"
          onClick={onRemove}
        />
      </div>
    </TypedRow>
  );
}

/** A button has no field to show its refusal under. */
function tellOf(refusal: string | null): void {
  if (refusal) notify(refusal);
}

function amended<Entry>(list: Entry[], place: number, fields: Partial<Entry>): Entry[] {
  return list.map((entry, at) => (at === place ? { ...entry, ...fields } : entry));
}

function tagsIn(text: string): string[] {
  const tags = text.split(',').map((tag) => tag.trim().toLowerCase());
  return [...new Set(tags)].filter(Boolean);
}

export function AttackRows({ block, change }: Editing): ReactElement {
  const edit = (rewrite: (attacks: Attack[]) => Attack[]): string | null =>
    change('attacks', ({ attacks }) => ({ attacks: rewrite(attacks) }));
  const blank = attackSchema.parse({ name: 'Attack' });

  return (
    <Part title="Attacks">
      {block.attacks.map(({ name, count, damage, onHit, tags }, place) => {
        const set = (fields: Partial<Attack>): string | null =>
          edit((attacks) => amended(attacks, place, fields));
        return (
          <Row
            key={place}
            label={`Attack ${place + 1}`}
            onRemove={() => edit((attacks) => attacks.toSpliced(place, 1))}
          >
            <TypedOver
              isShort
              label="Called"
              value={name}
              onSave={(text) => set({ name: text })}
              className="font-semibold"
            />
            ×
            <TypedOver
              isShort
              label="Times a round"
              value={String(count)}
              onSave={(text) => set({ count: typedNumber(text) ?? 1 })}
              className="text-center"
            />
            <TypedOver
              isShort
              label="Damage"
              example="1d6"
              blank="no damage"
              value={damage}
              onSave={(text) => set({ damage: text })}
            />
            <TypedOver
              label="On a hit"
              example="paralysis"
              blank="and on a hit…"
              value={onHit}
              onSave={(text) => set({ onHit: text })}
            />
            <TypedOver
              label="Tags"
              example="reach, messy"
              blank="tags"
              value={tags.join(', ')}
              onSave={(text) => set({ tags: tagsIn(text) })}
            />
          </Row>
        );
      })}
      <div>
        <AddButton onClick={() => tellOf(edit((attacks) => [...attacks, blank]))}>
          Add an attack
        </AddButton>
      </div>
    </Part>
  );
}

const KINDS = [
  {
    kind: 'attack',
    title: 'Special',
    name: 'Special attack',
    example: 'Save or sleep for a turn.',
  },
  { kind: 'defence', title: 'Defences', name: 'Defence', example: 'Only silver harms it.' },
] as const;

export function SpecialRows({ bases, changes, change }: Editing): ReactElement {
  const edit = (rewrite: (specials: Special[]) => Special[]): string | null =>
    change('specials', (_, now) => ({ specials: rewrite(editableSpecials(bases, now)) }));
  const all = editableSpecials(bases, changes).map((special, place) => ({ ...special, place }));

  return (
    <>
      {KINDS.map(({ kind, title, name, example }) => (
        <Part key={kind} title={title}>
          {all
            .filter((special) => special.kind === kind)
            .map(({ place, ...special }, count) => (
              <Row
                key={place}
                label={`${name} ${count + 1}`}
                onRemove={() => edit((specials) => specials.toSpliced(place, 1))}
              >
                <TypedOver
                  isShort
                  label="Called"
                  value={special.name}
                  onSave={(text) => edit((specials) => amended(specials, place, { name: text }))}
                  className="font-semibold"
                />
                <TypedOver
                  isProse
                  label="What it does"
                  example={example}
                  value={special.text}
                  onSave={(text) => edit((specials) => amended(specials, place, { text }))}
                  className="grow basis-48"
                />
              </Row>
            ))}
          <div>
            <AddButton
              onClick={() => tellOf(edit((specials) => [...specials, { name, kind, text: '' }]))}
            >
              Add a {name.toLowerCase()}
            </AddButton>
          </div>
        </Part>
      ))}
    </>
  );
}
