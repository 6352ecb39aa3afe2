'use client';

import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Checkbox, Field } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { NumberInput } from '@/components/ui/number-input';
import { ordinal } from '@/lib/engine/words';
import { SpellPicker } from '../spell-picker';
import type { HeroDraft } from './hero-draft';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface HeroSpellsProps {
  draft: HeroDraft;
  change(part: Partial<HeroDraft>): void;
}

export function HeroSpells({ draft, change }: HeroSpellsProps): ReactElement {
  const { spellDc, spells = [], slots = [], slotsPerRest = false } = draft;
  const gist = [spellDc !== undefined && `DC ${spellDc}`, ...spells].filter(Boolean).join(', ');
  const setSlots = (at: number, count: number | null): void =>
    change({ slots: LEVELS.map((level) => (level === at ? count : slots[level - 1]) ?? 0) });

  return (
    <Folded title="Spells" gist={gist || 'none'}>
      <div className="grid grid-cols-1 gap-2.5">
        <div className="grid grid-cols-[5rem_minmax(0,1fr)] items-start gap-2">
          <NumberInput
            aria-label="Spell save DC"
            placeholder="DC"
            value={spellDc ?? null}
            onChange={(dc) => change({ spellDc: dc ?? undefined })}
          />
          <SpellPicker
            own={[]}
            onPick={({ name }) => change({ spells: [...new Set([...spells, name])] })}
          />
        </div>
        <div className="flex flex-wrap gap-1.5">
          {spells.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={`Remove ${name}`}
              className={`${chipLook('plain')} min-h-6`}
              onClick={() => change({ spells: spells.filter((other) => other !== name) })}
            >
              {name} <X aria-hidden size={11} />
            </button>
          ))}
          <p className="text-faint w-full text-xs">
            Saved spells get number keys. Any other is cast with i. Leave the slots blank if the
            player keeps count.
          </p>
        </div>
        <div className="grid grid-cols-9 gap-1">
          {LEVELS.map((level) => (
            <Field key={level} label={ordinal(level)}>
              <NumberInput
                aria-label={`${ordinal(level)} level slots`}
                className="px-0!"
                value={slots[level - 1] || null}
                onChange={(count) => setSlots(level, count)}
              />
            </Field>
          ))}
        </div>
        <Checkbox
          checked={slotsPerRest}
          onChange={({ target }) => change({ slotsPerRest: target.checked })}
        >
          Their slots come back after a short rest
        </Checkbox>
      </div>
    </Folded>
  );
}
