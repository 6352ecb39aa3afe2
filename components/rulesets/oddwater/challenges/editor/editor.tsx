'use client';

import { useState, type ReactElement } from 'react';
import type { OwnCheckEditorProps } from '@/components/rulesets/prep-panels';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Field, Input, Select } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { LineField } from '@/components/ui/line-field';
import { newRecordId } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { capitalised } from '@/lib/engine/words';
import { noteWith, type Unplaced } from '@/lib/prep/typed/unplaced';
import { FORMS, type Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { readChallenge } from '../use-challenge';
import { FORM_NAMES, type Form } from '../words';
import { bodyOf, challengeRecordSchema, draftOf, inForm, placeOf } from './draft';
import { Folds } from './folds';
import { FormFields } from './form-fields';
import { readChallengeLine } from './typed-challenge';

const EXAMPLES: Record<Form, string> = {
  check: 'The rotten footbridge',
  puzzle: 'The talking door',
  hazard: 'Falling slates',
  chest: 'The miller’s strongbox',
};

export function Editor({ record, sessionId, onSave, onClose }: OwnCheckEditorProps): ReactElement {
  const { rules } = useCampaign();
  const [id] = useState(() => record?.id ?? newRecordId());
  const [name, setName] = useState(record?.name ?? '');
  const [draft, setDraft] = useState<Challenge>(() =>
    record ? draftOf(readChallenge(record.body)) : { ...draftOf(), form: 'check' },
  );
  const { form } = draft;
  const change = (changes: Partial<Challenge>): void => setDraft({ ...draft, ...changes });

  const changeForm = (next: Form): void => setDraft(inForm(draft, next, !record));

  function readName(): Unplaced[] | undefined {
    const isBlank = !record && !draft.approaches[0]?.skill;
    const read = isBlank && readChallengeLine(name, draft, rules);
    if (!read) return undefined;
    setName(read.name);
    setDraft({ ...read.draft, text: noteWith(draft.text, read.unplaced) });
    return read.unplaced;
  }

  return (
    <DraftDialog
      noun={FORM_NAMES[form].toLowerCase()}
      isNew={!record}
      draft={{ kind: 'rules', id, name, body: bodyOf(draft) }}
      schema={challengeRecordSchema}
      placeOf={(path) => capitalised(placeOf(form, path))}
      onSave={onSave}
      onClose={onClose}
    >
      <div className="grid grid-cols-[1fr_auto] gap-3">
        <LineField
          label="Name"
          keptIn="note"
          placeholder={EXAMPLES[form]}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onRead={readName}
        />
        <Field label="Form">
          <Select
            value={form}
            onChange={({ target }) => changeForm(FORMS[target.selectedIndex] ?? form)}
          >
            {FORMS.map((each) => (
              <option key={each} value={each}>
                {FORM_NAMES[each]}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <FormFields draft={draft} onChange={change} sessionId={sessionId} />
      <div className="-mb-4">
        {(form !== 'chest' || draft.fightId === null) && <Folds draft={draft} onChange={change} />}
        <Folded title="Note" gist={draft.text}>
          <Input
            aria-label="Note to yourself"
            placeholder="For your eyes when you run it: the riddle, or what each approach means"
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        </Folded>
      </div>
    </DraftDialog>
  );
}
