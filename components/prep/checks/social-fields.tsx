'use client';

import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { useRecord, useRecords } from '@/lib/client/prep';
import { signed } from '@/lib/dice';
import { MOST_FAVOUR } from '@/lib/engine/story/favour';
import type { Social } from '@/lib/prep/records/check';

const BLANK = { npcId: null, penalty: '', favourWon: 0, favourLost: 0 };

const HINTS = {
  npc: 'The roll decides how they answer.',
  hero: 'The hero rolls. They learn something or take a penalty, and are never compelled.',
};

interface FavourFieldProps {
  label: string;
  sign: 1 | -1;
  amount: number;
  onChange(amount: number): void;
}

function FavourField({ label, sign, amount, onChange }: FavourFieldProps): ReactElement {
  return (
    <Field label={label}>
      <Select value={amount} onChange={({ target }) => onChange(Number(target.value))}>
        {Array.from({ length: MOST_FAVOUR + 1 }, (_, steps) => (
          <option key={steps} value={steps}>
            {steps === 0 ? 'No change' : signed(sign * steps)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

interface SocialFieldsProps {
  social: Social | null;
  onChange(social: Social | null): void;
}

export function SocialFields({ social, onChange }: SocialFieldsProps): ReactElement {
  const chosen = useRecord('npc', social?.npcId);
  const npcs = (useRecords('npc') ?? (chosen ? [chosen] : [])).toSorted((a, b) =>
    a.name.localeCompare(b.name),
  );

  function choose(against: string): void {
    onChange(against === 'npc' || against === 'hero' ? { ...BLANK, ...social, against } : null);
  }

  return (
    <div className="grid gap-x-4 gap-y-1 sm:grid-cols-4">
      <Field label="Who is swayed">
        <Select value={social?.against ?? ''} onChange={({ target }) => choose(target.value)}>
          <option value="">Nobody</option>
          <option value="npc">An NPC</option>
          <option value="hero">A hero</option>
        </Select>
      </Field>
      {social && (
        <Field label={social.against === 'npc' ? 'Which NPC' : 'By whom'}>
          <Select
            value={social.npcId ?? ''}
            onChange={({ target }) => onChange({ ...social, npcId: target.value || null })}
          >
            <option value="">Someone unnamed</option>
            {npcs.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {social?.against === 'npc' && chosen && (
        <>
          <FavourField
            label="Favour if it works"
            sign={1}
            amount={social.favourWon}
            onChange={(favourWon) => onChange({ ...social, favourWon })}
          />
          <FavourField
            label="Favour if it fails"
            sign={-1}
            amount={social.favourLost}
            onChange={(favourLost) => onChange({ ...social, favourLost })}
          />
        </>
      )}
      {social && <p className="text-faint col-span-full text-xs">{HINTS[social.against]}</p>}
    </div>
  );
}
