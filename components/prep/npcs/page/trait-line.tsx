'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { Npc } from '@/lib/prep/records/npc';
import { AddButton } from '../../editing/add-button';
import { TextToEdit } from '../../editing/editable';
import { InPlaceEditor } from '../../editing/in-place-editor';
import { useEditing } from '../../editing/use-editing';

export interface Trait {
  label: string;
  example: string;
  value: string;
  /** The fields that hold this text. */
  write(text: string): Partial<Npc>;
  /** What stands in the margin, if it is not the label. Null leaves no margin. */
  margin?: string | null;
  /** A few words on what belongs here. */
  gloss?: string;
  look?: string;
}

type TextField = { [Key in keyof Npc]: string extends Npc[Key] ? Key : never }[keyof Npc];

/** The part of a trait that is one of the NPC's own fields. */
export function field(npc: Npc, key: TextField): Pick<Trait, 'value' | 'write'> {
  return { value: npc[key] ?? '', write: (text) => ({ [key]: text }) };
}

/**
 * One line of the page, changed by a click. While it is empty it is only a small button, which
 * joins the others at the foot of its `TraitLines`.
 */
function TraitLine({ npc, ...trait }: Trait & { npc: Npc }): ReactElement {
  const { label, example, value, write, margin = label, gloss, look } = trait;
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();

  if (!control && !value) {
    return (
      <span className="order-last -ml-1.5">
        <AddButton ref={opener} aria-label={`Add: ${label}`} onClick={() => open()}>
          {label}
        </AddButton>
      </span>
    );
  }
  return (
    <div className="flex min-w-0 basis-full items-baseline gap-3">
      {margin !== null && <p className="text-soft w-22 shrink-0 text-[13px]">{margin}</p>}
      <div className={clsx('min-w-0 flex-1', look ?? 'text-[15px]')}>
        {control ? (
          <InPlaceEditor
            {...control}
            fields={[{ key: 'text', label, example, value }]}
            onSave={({ text }) => edit(`editing ${npc.name}`, [changed(npc, write(text))])}
          />
        ) : (
          <TextToEdit keepsPlace label={`Edit: ${label}`} opener={opener} open={open}>
            <DiceText text={value} label={npc.name} />
            {gloss && <span className="text-faint ml-2 text-xs whitespace-nowrap"> {gloss}</span>}
          </TextToEdit>
        )}
      </div>
    </div>
  );
}

export function TraitLines({ npc, traits }: { npc: Npc; traits: Trait[] }): ReactElement {
  return (
    <div className="flex flex-wrap gap-x-3 gap-y-1.5">
      {traits.map((trait, place) => (
        <TraitLine key={place} npc={npc} {...trait} />
      ))}
    </div>
  );
}
