'use client';

import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { interactionIn, locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import { FORMS_OF_KIND } from '@/lib/rulesets/oddwater/atlas/interaction';
import { FormFields } from '../challenges/editor/form-fields';
import { Amount } from '../challenges/editor/parts';
import type { Form } from '../challenges/words';
import { nameApart } from '../expedition/words';
import { decidedBy, isDecided, type InteractionDraftProps } from './interaction-draft';
import { RecruitSelect } from './recruit-select';
import { RosterRows } from './roster-rows';
import type { LocationProps } from './use-desk';

const DECIDERS: Record<Form, string> = {
  check: 'A roll against a DC',
  hazard: 'Chance, as a hazard',
  puzzle: 'An answer',
  chest: 'Opening it',
};

function ChallengeFields({ draft, onChange }: InteractionDraftProps): ReactElement {
  const forms = FORMS_OF_KIND[draft.kind] ?? [];
  return (
    <>
      {forms.length > 1 && (
        <Field label="Decided by" className="max-w-64">
          <Select
            value={isDecided(draft) ? draft.challenge.form : ''}
            onChange={({ target }) =>
              onChange(decidedBy(draft, forms.find((form) => form === target.value) ?? null))
            }
          >
            {draft.kind === 'event' && <option value="">Nothing: it just happens</option>}
            {forms.map((form) => (
              <option key={form} value={form}>
                {DECIDERS[form]}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {isDecided(draft) && (
        <FormFields
          draft={draft.challenge}
          onChange={(changes) => onChange({ challenge: { ...draft.challenge, ...changes } })}
        />
      )}
    </>
  );
}

function PassageFields({
  desk: { book },
  location,
  draft,
  onChange,
}: InteractionDraftProps & LocationProps): ReactElement {
  const others = book.locations.filter(({ id }) => id !== location.id);
  const there = draft.to === location.id ? undefined : locationIn(book, draft.to);
  const isEndLost = draft.otherEnd !== null && !interactionIn(there, draft.otherEnd);
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label="Leads to">
        <Select
          value={there?.id ?? ''}
          onChange={({ target }) => onChange({ to: target.value || null, otherEnd: null })}
        >
          <option value="">Nowhere yet</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Comes out at">
        <Select
          disabled={!there}
          value={draft.otherEnd ?? ''}
          onChange={({ target }) => onChange({ otherEnd: target.value || null })}
        >
          <option value="">The entrance</option>
          {isEndLost && <option value={draft.otherEnd ?? ''}>Something that is gone</option>}
          {there?.interactions.map((each) => (
            <option key={each.id} value={each.id}>
              {nameApart(there, each)}
            </option>
          ))}
        </Select>
      </Field>
    </div>
  );
}

/** The few fields that each kind cannot do without. */
export function KindFields(props: InteractionDraftProps & LocationProps): ReactElement | null {
  const { draft, onChange } = props;
  switch (draft.kind) {
    case 'combat':
      return <RosterRows draft={draft} onChange={onChange} />;
    case 'conversation':
      return (
        <Field label="Who joins the Company" className="max-w-64">
          <RecruitSelect value={draft.recruit} onChange={(recruit) => onChange({ recruit })} />
        </Field>
      );
    case 'camp':
      return (
        <Field label="Percent restored" hint="Of each living hero’s HP, mana and stamina.">
          <Amount
            value={draft.restoresPercent}
            onChange={(restoresPercent) => onChange({ restoresPercent })}
            className="w-20"
          />
        </Field>
      );
    case 'passage':
      return <PassageFields {...props} />;
    default:
      return <ChallengeFields draft={draft} onChange={onChange} />;
  }
}
