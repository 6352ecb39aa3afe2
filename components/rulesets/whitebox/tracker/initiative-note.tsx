'use client';

import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import { SIDE_NAMES, SIDES } from '@/lib/rulesets/whitebox/combat/fighters';
import { isTied, notesOf } from '@/lib/rulesets/whitebox/combat/notes';
import type { Side } from '@/lib/prep/records/planned-fight';
import { dieWorking, roundWords, takesRealDice } from '@/lib/rulesets/whitebox/combat/round';
import { KEEPS_FOCUS, useOrder } from './use-order';

const LABELS = { party: 'The party’s d6', foes: 'The foes’ d6' };

function RealDice({ onClose }: { onClose: () => void }): ReactElement {
  const give = useOrder();
  const [typed, setTyped] = useState<Record<Side, number | null>>({ party: null, foes: null });
  const second = useRef<HTMLInputElement>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await give(() => ({ type: 'combat.initiative', ...typed }))) onClose();
  }

  return (
    <form
      aria-label="Real initiative dice"
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      className="flex flex-wrap items-center gap-2 text-[13px]"
    >
      {SIDES.map((side) => (
        <label key={side} className="text-soft flex items-center gap-1.5">
          {LABELS[side]}
          <NumberInput
            ref={side === 'foes' ? second : undefined}
            data-passes-hotkeys
            autoFocus={side === 'party'}
            className="w-11 py-0.5!"
            value={typed[side]}
            onChange={(face) => {
              setTyped({ ...typed, [side]: face });
              // A d6 is one digit, so "i 4 2 Enter" is all that it takes.
              if (face !== null && face > 0) second.current?.focus();
            }}
          />
        </label>
      ))}
      <Button type="submit" tone="go" hotkey="Enter">
        Set
      </Button>
      <Button tone="quiet" onClick={onClose}>
        Cancel
      </Button>
    </form>
  );
}

export function InitiativeNote({ fight }: { fight: Fight }): ReactElement | null {
  const table = useTable();
  const [typingFor, setTypingFor] = useState<number | null>(null);
  const [closedFor, setClosedFor] = useState<number | null>(null);
  const { foeRolls } = useCampaign().settings;
  const { dice } = notesOf(fight);
  const words = roundWords(table, fight);
  const canType = takesRealDice(table, fight);
  const open = (): void => setTypingFor(fight.round);
  useHotkeys({ i: canType ? open : undefined });

  if (words === '') return null;
  // The first round's dice were asked for as the fight began.
  const isUntyped = fight.round > 1 && !SIDES.some((side) => dice?.[side].isTyped);
  const isAsked = foeRolls === 'gm' && isUntyped && closedFor !== fight.round;
  if (canType && (isAsked || typingFor === fight.round)) {
    const close = (): void => {
      setTypingFor(null);
      setClosedFor(fight.round);
    };
    return <RealDice key={fight.round} onClose={close} />;
  }
  return (
    <section
      aria-label="Initiative"
      className="flex min-h-7 flex-wrap items-center gap-x-2.5 text-[13px]"
    >
      <Chip tone={dice && !isTied(fight) ? 'plain' : 'amber'}>{words}</Chip>
      <span className="text-soft tabular-nums">
        {dice
          ? SIDES.map((side) => `${SIDE_NAMES[side]} ${dieWorking(dice[side])}`).join(' · ')
          : 'The other side has this round to itself.'}
      </span>
      {canType && (
        <Button tone="quiet" hotkey="i" className="ml-auto" onClick={open} {...KEEPS_FOCUS}>
          Type the dice
        </Button>
      )}
    </section>
  );
}
