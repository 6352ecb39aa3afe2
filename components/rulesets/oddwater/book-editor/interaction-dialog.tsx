'use client';

import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Checkbox, Field, Input, inputLook, Select } from '@/components/ui/field';
import { at, putInteraction } from '@/lib/rulesets/oddwater/atlas/edits';
import {
  interactionSchema,
  KIND_NAMES,
  KINDS,
  type Interaction,
  type Kind,
} from '@/lib/rulesets/oddwater/atlas/interaction';
import { asKind, interactionOf, placeIn, type InteractionDraft } from './interaction-draft';
import { KindFields } from './kind-fields';
import { KindFolds } from './kind-folds';
import { KIND_WORDS } from './kind-words';
import { OrderFields } from './order-fields';
import type { LocationProps } from './use-desk';

interface InteractionDialogProps extends LocationProps {
  opened: InteractionDraft;
  onClose(): void;
}

export function InteractionDialog(props: InteractionDialogProps): ReactElement {
  // The edit is made to the book as it was opened, and joined with any that have been made since.
  const [{ desk, location }] = useState(props);
  const [draft, setDraft] = useState(props.opened);
  const [termsProblem, setTermsProblem] = useState<string>();
  const { name, kind, text, required, isNew } = draft;
  const change = (changes: Partial<InteractionDraft>): void => setDraft({ ...draft, ...changes });

  function changeKind(next: Kind): void {
    setTermsProblem(undefined);
    setDraft(asKind(draft, next));
  }

  function save(interaction: Interaction): boolean {
    return desk.change(
      `${isNew ? 'adding' : 'editing'} ${interaction.name}`,
      at(location.id, (here) => putInteraction(here, interaction)),
    );
  }

  const requiredBox = kind !== 'travel' && (
    <Checkbox checked={required} onChange={({ target }) => change({ required: target.checked })}>
      Required before the Company goes on
    </Checkbox>
  );
  return (
    <DraftDialog
      noun={KIND_NAMES[kind].toLowerCase()}
      isNew={isNew}
      draft={{ ...interactionOf(draft), termsProblem }}
      schema={interactionSchema.refine(() => !termsProblem, termsProblem)}
      placeOf={(path) => placeIn(draft, path)}
      summary={requiredBox}
      onSave={save}
      onClose={props.onClose}
    >
      <div className="grid grid-cols-[1fr_auto] gap-3">
        <Field label="Name" hint={KIND_WORDS[kind].meaning}>
          <Input
            placeholder={KIND_WORDS[kind].example}
            value={name}
            onChange={({ target }) => change({ name: target.value })}
          />
        </Field>
        <Field label="Kind">
          <Select
            value={kind}
            onChange={({ target }) => changeKind(KINDS[target.selectedIndex] ?? kind)}
          >
            {KINDS.map((each) => (
              <option key={each} value={each}>
                {KIND_NAMES[each]}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <Field label="What you read or tell">
        <textarea
          rows={2}
          value={text}
          onChange={({ target }) => change({ text: target.value })}
          className={clsx(inputLook, 'font-spoken field-sizing-content min-h-14')}
        />
      </Field>
      <KindFields desk={desk} location={location} draft={draft} onChange={change} />
      <div className="-mb-4">
        <KindFolds draft={draft} onChange={change} onTermsProblem={setTermsProblem} />
        <OrderFields location={location} draft={draft} onChange={change} />
      </div>
    </DraftDialog>
  );
}
