'use client';

import type { ReactElement, ReactNode, Ref } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { usePanels } from '@/components/rulesets/use-panels';
import { Checkbox, Field, Input, Problem, Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import type { HeroDraft } from './hero-draft';

interface CompanionFieldsProps {
  heroId?: string;
  companion: NonNullable<Hero['companion']>;
  onChange(companion: Hero['companion']): void;
}

function CompanionFields({ heroId, companion, onChange }: CompanionFieldsProps): ReactElement {
  const employers = useTable().state.party.heroes.filter(({ id }) => id !== heroId);
  return (
    <div className="grid grid-cols-2 gap-2">
      <Field label="Employer">
        <Select
          value={companion.employerId ?? ''}
          onChange={({ target }) => onChange({ ...companion, employerId: target.value || null })}
        >
          <option value="">The party</option>
          {employers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Share, %" hint="Of a hero's XP and coin. 50 is half.">
        <NumberInput
          value={companion.share}
          onChange={(share) => onChange({ ...companion, share: share ?? 0 })}
        />
      </Field>
    </div>
  );
}

interface HeroFormProps {
  heroId?: string;
  draft: HeroDraft;
  nameRef?: Ref<HTMLInputElement>;
  problem: string | null;
  buttons: ReactNode;
  /** More fields, which stand after the rule set's. */
  children?: ReactNode;
  onChange(draft: HeroDraft): void;
  onSubmit(): void;
}

export function HeroForm(props: HeroFormProps): ReactElement {
  const { heroId, draft, nameRef, problem, buttons, children, onChange, onSubmit } = props;
  const { HeroFields } = usePanels();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      // The browser can point at a field that is left blank only while it is in view.
      onInvalid={({ target }) => {
        if (target instanceof Element) target.closest('details')?.setAttribute('open', '');
      }}
      className="grid grid-cols-1 gap-3.5 [&_*]:scroll-mb-24"
    >
      <div className="grid grid-cols-[3fr_2fr] gap-2">
        <Field label="Name">
          <Input
            ref={nameRef}
            autoFocus={heroId === undefined}
            maxLength={200}
            value={draft.name}
            onChange={({ target }) => onChange({ ...draft, name: target.value })}
          />
        </Field>
        <Field label="Player">
          <Input
            placeholder="Optional"
            maxLength={200}
            value={draft.player}
            onChange={({ target }) => onChange({ ...draft, player: target.value })}
          />
        </Field>
      </div>
      <HeroFields sheet={draft.sheet} onChange={(sheet) => onChange({ ...draft, sheet })} />
      {children}
      <Checkbox
        checked={draft.companion !== null}
        onChange={({ target }) =>
          onChange({ ...draft, companion: target.checked ? { employerId: null, share: 0 } : null })
        }
      >
        <span>
          A companion <span className="text-soft">· a hireling, an animal or a guest</span>
        </span>
      </Checkbox>
      {draft.companion && (
        <CompanionFields
          heroId={heroId}
          companion={draft.companion}
          onChange={(companion) => onChange({ ...draft, companion })}
        />
      )}
      <div className="bg-panel sticky -bottom-5 -mx-5 -mb-5 grid gap-2 border-t px-5 py-3">
        <Problem>{problem}</Problem>
        <div className="flex items-center justify-end gap-2">{buttons}</div>
      </div>
    </form>
  );
}
