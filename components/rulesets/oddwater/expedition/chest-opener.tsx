'use client';

import { useState, type ReactElement } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { notify } from '@/lib/client/notices';
import { useTable } from '@/lib/client/use-table';
import type { Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { DIE_OF_FORM } from '@/lib/rulesets/oddwater/challenges/judge';
import { dieProblem } from '../challenges/run/forecast';
import { costWords } from '../challenges/words';
import { ActButton } from './act-button';
import type { Line } from './use-line';
import { useOrder } from './use-order';

/** It asks for nothing and harms nobody, so the GM has nothing to choose but the die. */
export function isPlainChest({ form, requirements, success }: Challenge): boolean {
  return form === 'chest' && requirements.length === 0 && costWords(success) === '';
}

/** One press if the app rolls. A real d6 is typed beside it. */
export function ChestOpener({ line, hasBonus }: { line: Line; hasBonus: boolean }): ReactElement {
  const [{ state }, give] = [useTable(), useOrder()];
  const [roll, setRoll] = useState<number | null>(null);
  const { spot, sessionId, emphasis } = line;

  async function open(): Promise<void> {
    const slip = dieProblem(roll, DIE_OF_FORM.chest);
    if (slip) return notify(slip);
    const show = state.now.fightId === null;
    await give({ type: 'attemptAt', spot, sessionId, roll: roll ?? undefined, show });
  }

  return (
    // Enter in the field clicks the button, which alone acts, and so acts once.
    <form
      noValidate
      onSubmit={(event) => event.preventDefault()}
      className="flex items-center gap-1.5"
    >
      {hasBonus && (
        <NumberInput
          aria-label="The d6"
          title="Type a real d6, or leave it blank and the app rolls"
          placeholder="d6"
          value={roll}
          onChange={setRoll}
          className="h-7! min-h-0! w-11! px-1! py-0!"
        />
      )}
      <ActButton type="submit" act={open} {...emphasis}>
        Open it
      </ActButton>
    </form>
  );
}
