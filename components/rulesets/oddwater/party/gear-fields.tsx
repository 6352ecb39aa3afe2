'use client';

import { useState, type ReactElement } from 'react';
import { Field, Input } from '@/components/ui/field';
import { capitalised } from '@/lib/engine/words';
import type { Gear } from '@/lib/rulesets/oddwater/hero';
import { misfitWords, type GearSlot } from './gear-words';
import type { SheetPartProps } from './sheet-draft';
import { NumberField } from './sheet-inputs';

const NO_GEAR: Gear = { name: '', bonus: 1, suits: [] };

function callingsIn(text: string): string[] {
  return text.split(',').flatMap((calling) => calling.trim() || []);
}

/** Legacy gear of the GM's own, which need not be in the ledger. With no name there is none. */
export function GearFields(props: SheetPartProps & { slot: GearSlot }): ReactElement {
  const { draft, change, slot } = props;
  // Kept apart, so that retyping the name loses neither the bonus nor whom it suits.
  const [nameless, setNameless] = useState(NO_GEAR);
  const [typedSuits, setTypedSuits] = useState('');
  const gear = draft[slot] ?? nameless;
  const suitsText =
    callingsIn(typedSuits).join() === gear.suits.join() ? typedSuits : gear.suits.join(', ');

  function set(part: Partial<Gear>): void {
    const next = { ...gear, ...part };
    const hasName = next.name.trim() !== '';
    setNameless(hasName ? NO_GEAR : next);
    change({ [slot]: hasName ? next : null });
  }

  function setSuits(text: string): void {
    setTypedSuits(text);
    set({ suits: callingsIn(text) });
  }

  const name = gear.name.trim();
  const warning = name && misfitWords(gear, draft);
  return (
    <div className="grid grid-cols-[3fr_2fr_3fr] gap-2">
      <Field label={`Legacy ${slot}`} hint={warning && capitalised(warning)}>
        <Input
          placeholder="None"
          maxLength={200}
          value={gear.name}
          onChange={({ target }) => set({ name: target.value })}
        />
      </Field>
      <NumberField
        label={`${capitalised(slot)} bonus`}
        blank={0}
        value={gear.bonus}
        onChange={(bonus) => set({ bonus })}
      />
      <Field label={`${capitalised(slot)} suits`}>
        <Input
          placeholder="Everyone, or: Knight, Rogue"
          value={suitsText}
          onChange={({ target }) => setSuits(target.value)}
        />
      </Field>
    </div>
  );
}
