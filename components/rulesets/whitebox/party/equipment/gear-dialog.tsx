'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { chipLook } from '@/components/ui/chip';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Input, Problem, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useSend, useTable } from '@/lib/client/use-table';
import { capitalised } from '@/lib/engine/words';
import type { WhiteboxOrder } from '@/lib/rulesets/whitebox/commands';
import { findGear, ourGear, ownGear } from '@/lib/rulesets/whitebox/gear/catalogue';
import { GEAR_KINDS, gearSchema, type Gear } from '@/lib/rulesets/whitebox/gear/gear';
import { TAG_TEXTS } from '@/lib/rulesets/whitebox/gear/tags';
import { order } from '../../use-whitebox';
import { CoinInput } from '../coin-input';

type Draft = Omit<Gear, 'weight' | 'tags' | 'armour'> & {
  weight: string;
  tags: string;
  armour: number | null;
};

function draftOf(gear: Gear): Draft {
  return { ...gear, weight: String(gear.weight), tags: gear.tags.join(', ') };
}

function tagsIn(typed: string): string[] {
  const tags = typed.split(',').map((tag) => tag.trim().toLowerCase());
  return [...new Set(tags.filter(Boolean))];
}

function TagFields({
  typed,
  onChange,
}: {
  typed: string;
  onChange(typed: string): void;
}): ReactElement {
  const tags = tagsIn(typed);
  function toggle(tag: string): void {
    onChange(
      (tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag]).join(', '),
    );
  }
  return (
    <div className="grid gap-1.5">
      <Field label="Tags">
        <Input
          value={typed}
          placeholder="Pick below, or type your own with commas"
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <div className="flex flex-wrap gap-x-1">
        {Object.entries(TAG_TEXTS).map(([tag, text]) => (
          <button
            key={tag}
            type="button"
            title={text}
            aria-pressed={tags.includes(tag)}
            onClick={() => toggle(tag)}
            className="min-h-6 rounded-full"
          >
            <span className={chipLook(tags.includes(tag) ? 'amber' : 'plain')}>{tag}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

interface GearDialogProps {
  /** A listed or held item. Blank for a new one. */
  item: string;
  onClose(): void;
}

export function GearDialog({ item, onClose }: GearDialogProps): ReactElement {
  const table = useTable();
  const send = useSend();
  const [draft, setDraft] = useState(() => {
    const unlisted = gearSchema.parse({ name: item || 'New', kind: item ? 'treasure' : 'kit' });
    return draftOf(findGear(table, item) ?? { ...unlisted, name: item });
  });
  const [problem, setProblem] = useState<string | null>(null);
  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });

  async function carryOut(command: WhiteboxOrder): Promise<void> {
    const result = await send(order(command), { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    const { data: gear, error } = gearSchema.safeParse({
      ...draft,
      weight: Number(draft.weight),
      tags: tagsIn(draft.tags),
      damage: draft.kind === 'weapon' ? draft.damage || '1d6' : '',
      armour: draft.kind === 'armour' ? (draft.armour ?? 0) : 0,
    });
    if (!gear) return setProblem(error.issues[0]?.message ?? null);
    if (!item && findGear(table, gear.name)) {
      return setProblem(
        `${gear.name} is in the list already. Edit it there, or choose another name.`,
      );
    }
    void carryOut({ type: 'party.defineGear', gear });
  }

  return (
    <Dialog
      title={item || 'New gear'}
      description="It applies to everything that is held under this name."
      onClose={onClose}
    >
      <form onSubmit={save} className="grid gap-3">
        {!item && (
          <Field label="Name">
            <Input
              maxLength={200}
              value={draft.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          </Field>
        )}
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
          <Field label="Weight">
            <Input
              inputMode="decimal"
              value={draft.weight}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => change({ weight: target.value })}
            />
          </Field>
          <Field label="Price">
            <CoinInput
              value={draft.price}
              placeholder="Not sold"
              onChange={(price) => change({ price })}
            />
          </Field>
          <Field label="Kind">
            <Select
              value={draft.kind}
              onChange={({ target }) => change({ kind: GEAR_KINDS[target.selectedIndex] })}
            >
              {GEAR_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {capitalised(kind)}
                </option>
              ))}
            </Select>
          </Field>
          {draft.kind === 'weapon' && (
            <Field label="Damage">
              <Input
                placeholder="1d6"
                value={draft.damage}
                onChange={({ target }) => change({ damage: target.value })}
              />
            </Field>
          )}
          {draft.kind === 'armour' && (
            <Field label="Betters AC by">
              <NumberInput value={draft.armour} onChange={(armour) => change({ armour })} />
            </Field>
          )}
        </div>
        <TagFields typed={draft.tags} onChange={(tags) => change({ tags })} />
        <Field label="Note">
          <Input
            maxLength={300}
            value={draft.note}
            onChange={({ target }) => change({ note: target.value })}
          />
        </Field>
        <Problem>{problem}</Problem>
        <DialogButtons>
          {ownGear(table, item) && (
            <Button
              tone="danger"
              className="mr-auto"
              onClick={() => carryOut({ type: 'party.forgetGear', item })}
            >
              {ourGear(item) ? 'Back to our figures' : 'Remove from the list'}
            </Button>
          )}
          <Button type="submit" tone="go" hotkey="Enter">
            Save
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
