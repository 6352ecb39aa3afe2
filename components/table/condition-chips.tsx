'use client';

import clsx from 'clsx';
import { EyeOff, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend } from '@/lib/client/use-table';
import { describeDuration, isHarmful } from '@/lib/engine/actor/conditions';
import { spanInBrief } from '@/lib/engine/actor/time-left';
import type { Actor } from '@/lib/engine/actors';
import type { Condition } from '@/lib/engine/state/vitals';
import { capitalised } from '@/lib/engine/words';
import { ConditionCard } from './condition-name';

const LONGEST_BRIEF_NOTE = 10;

interface ChipsProps {
  actor: Actor;
  /** For a crowded fight. Whatever is long is left to the card. */
  isBrief?: boolean;
}

/** Rounds as a bare number, or game time with its unit. */
function whatIsLeft({ countdown, minutesLeft }: Condition): string | null {
  if (minutesLeft !== undefined) return spanInBrief(minutesLeft);
  return countdown?.whose === null ? String(countdown.left) : null;
}

function wordsOn(condition: Condition, isBrief = false): string {
  const { name, note, countdown, implies = [] } = condition;
  const until = countdown && countdown.whose !== null && !isBrief && describeDuration(condition);
  const fits = !isBrief || note.length <= LONGEST_BRIEF_NOTE;
  const implied = implies.filter((other) => other !== name);
  return [name, ...implied, fits && note, until].filter(Boolean).join(' · ');
}

function ConditionChip({
  actor,
  condition,
  isBrief,
}: ChipsProps & { condition: Condition }): ReactElement {
  const { rules } = useCampaign();
  const send = useSend();
  const { name, note, secret, implies } = condition;
  const left = whatIsLeft(condition);
  const harmful = isHarmful(rules, condition);
  const detail = [capitalised(describeDuration(condition)), note, secret && 'hidden from players'];

  return (
    <Peek
      side="right"
      card={
        <ConditionCard
          name={name}
          note={note}
          implies={implies}
          detail={detail.filter(Boolean).join(' · ')}
        />
      }
    >
      <span
        className={clsx(
          chipLook(harmful ? 'red' : 'plain'),
          'relative max-w-[min(20rem,100%)] pr-0!',
        )}
      >
        {secret && <EyeOff role="img" aria-label="Secret" size={11} className="shrink-0" />}
        <span className="truncate">{wordsOn(condition, isBrief)}</span>
        {left && (
          <>
            <b aria-hidden className="shrink-0 whitespace-nowrap tabular-nums">
              {left}
            </b>
            <span className="sr-only">{describeDuration(condition)}</span>
          </>
        )}
        <button
          type="button"
          aria-label={`End ${name} on ${actor.name}`}
          className="-my-0.5 -ml-1.5 grid size-6 shrink-0 place-content-center opacity-60 hover:opacity-100"
          onClick={(event) => {
            event.stopPropagation();
            void send({ type: 'condition.remove', targetIds: [actor.id], name });
          }}
        >
          <X aria-hidden size={11} />
        </button>
      </span>
    </Peek>
  );
}

export function ConditionChips({ actor, isBrief }: ChipsProps): ReactElement {
  return (
    <>
      {actor.vitals.conditions.map((condition) => (
        <ConditionChip key={condition.name} actor={actor} condition={condition} isBrief={isBrief} />
      ))}
    </>
  );
}
