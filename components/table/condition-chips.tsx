'use client';

import clsx from 'clsx';
import { EyeOff, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend } from '@/lib/client/use-table';
import { describeCountdown } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import type { Condition } from '@/lib/engine/state/vitals';
import { capitalised } from '@/lib/engine/words';
import { ConditionCard } from './condition-name';

function ConditionChip({ actor, condition }: { actor: Actor; condition: Condition }): ReactElement {
  const { rules } = useCampaign();
  const send = useSend();
  const { name, note, secret, countdown } = condition;
  const harmful = rules.conditions.some((known) => known.name === name && known.harmful);
  const left = countdown && describeCountdown(countdown).replace(/^for /, '');
  const detail = [capitalised(describeCountdown(countdown)), note, secret && 'hidden from players'];

  return (
    <Peek card={<ConditionCard name={name} detail={detail.filter(Boolean).join(' · ')} />}>
      <span className={clsx(chipLook(harmful ? 'red' : 'plain'), 'max-w-[min(20rem,100%)] pr-0!')}>
        {secret && <EyeOff role="img" aria-label="Secret" size={11} className="shrink-0" />}
        <span className="truncate">{[name, note, left].filter(Boolean).join(' · ')}</span>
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

export function ConditionChips({ actor }: { actor: Actor }): ReactElement {
  return (
    <>
      {actor.vitals.conditions.map((condition) => (
        <ConditionChip key={condition.name} actor={actor} condition={condition} />
      ))}
    </>
  );
}
