'use client';

import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { damageTypeProblem } from '@/components/prep/checks/check-words';
import { Button } from '@/components/ui/button';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Checkbox, Field, Input, inputLook } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { trapSchema, type Trap } from '@/lib/prep/records/trap';
import { TrapCheckFields } from './trap-check-fields';
import { draftOfCheck, typedCheck } from './trap-draft';

const PLACES = new Map<unknown, string>([
  ['note', 'Tell and trigger'],
  ['builder', 'Built by'],
  ['avoidance', 'How residents avoid it'],
  ['passive', 'Passive'],
  ['attempt', 'Roll'],
  ['springs', 'Springs on'],
  ['save', 'Save'],
  ['damage', 'Damage'],
  ['success', 'On a success'],
  ['failure', 'On a failure'],
  ['ends', 'Ends'],
]);

interface TrapDialogProps {
  trap: Trap;
  isNew?: boolean;
  /** Gives another trap for the same place. It is on offer until something is typed. */
  roll?(): Trap;
  /** False refuses, which keeps the dialog open. */
  onSave(trap: Trap): boolean | void;
  onClose(): void;
}

/** It saves nothing itself, so it serves for a stocking's preview too. */
export function TrapDialog({ trap, isNew, roll, onSave, onClose }: TrapDialogProps): ReactElement {
  const { rules } = useCampaign();
  const { damageTypes } = rules;
  const [draft, setDraft] = useState(trap);
  const [check, setCheck] = useState(() => draftOfCheck(trap.check, rules));
  const [isTypedIn, setTypedIn] = useState(false);
  const change = (fields: Partial<Trap>): void => setDraft({ ...draft, ...fields });

  function replaceWith(rolled: Trap): void {
    setDraft(rolled);
    setCheck(draftOfCheck(rolled.check, rules));
  }

  const schema = trapSchema.superRefine((typed, context) => {
    const message = damageTypeProblem(typed.check.damage, damageTypes);
    if (message) context.addIssue({ code: 'custom', path: ['check', 'damage'], message });
  });

  return (
    <DraftDialog
      noun="trap"
      isNew={Boolean(isNew)}
      draft={{ ...draft, check: typedCheck(check, damageTypes) }}
      schema={schema}
      placeOf={([field, part]) => PLACES.get(field === 'check' ? part : field)}
      summary={
        roll &&
        !isTypedIn && (
          <Button icon={Dices} onClick={() => replaceWith(roll())}>
            {draft.name ? 'Roll another' : 'Roll one'}
          </Button>
        )
      }
      onSave={onSave}
      onClose={onClose}
    >
      <div onChange={() => setTypedIn(true)} className="grid grid-cols-1 gap-3">
        <div className="grid items-end gap-x-4 gap-y-3 sm:grid-cols-3">
          <Field label="Name">
            <Input
              placeholder="Covered pit"
              value={draft.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          </Field>
          <Field label="Built by" className="sm:col-span-2">
            <Input
              placeholder="The first garrison"
              value={draft.builder}
              onChange={({ target }) => change({ builder: target.value })}
            />
          </Field>
          <Field label="Tell and trigger" className="sm:col-span-3">
            <textarea
              rows={2}
              placeholder="What gives it away, and what sets it off"
              value={draft.note}
              onChange={({ target }) => change({ note: target.value })}
              className={inputLook}
            />
          </Field>
          <Field label="How residents avoid it" className="sm:col-span-2">
            <Input
              placeholder="They keep to the left wall"
              value={draft.avoidance}
              onChange={({ target }) => change({ avoidance: target.value })}
            />
          </Field>
          <Checkbox
            checked={draft.resets}
            onChange={({ target }) => change({ resets: target.checked })}
            className="mb-1"
          >
            It resets itself
          </Checkbox>
        </div>
        <TrapCheckFields check={check} onChange={setCheck} />
      </div>
    </DraftDialog>
  );
}
