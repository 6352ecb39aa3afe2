'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { chipLook } from '@/components/ui/chip';
import type { Actor } from '@/lib/engine/actors';
import { deathSavesOf, SAVES_TO_DECIDE } from '@/lib/rulesets/fifth/combat/dying';
import type { Counter } from '@/lib/rulesets/fifth/counters';
import { exhaustionOf } from '@/lib/rulesets/fifth/effects/borne';
import { EXHAUSTED } from '@/lib/rulesets/fifth/effects/exhaustion';
import { useFifthSend } from '../use-fifth';
import { Pips } from './pips';

/** More than this would be a wall of dots. */
const MOST_PIPS = 9;

interface CounterProps {
  actor: Actor;
  counter: Counter;
}

/** A press spends one use by hand or, when none is left, restores them all. */
export function UsesChip({
  actor,
  counter,
  limit,
}: CounterProps & { limit?: string }): ReactElement {
  const send = useFifthSend();
  const { key, left, max } = counter;
  const standing = max === 1 ? (left > 0 ? 'ready' : 'spent') : `${left} of ${max} left`;
  return (
    <button
      type="button"
      title={left > 0 ? 'Spend one by hand' : 'Restore by hand'}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() =>
        send({ type: 'setCounter', actorId: actor.id, key, left: left > 0 ? left - 1 : max })
      }
      className={clsx(chipLook(left > 0 ? 'green' : 'plain'), 'mr-1.5')}
    >
      {limit ? `${limit.replace('-', '–')}: ${standing}` : standing}
    </button>
  );
}

export function CounterPips({ actor, counter }: CounterProps): ReactElement {
  const send = useFifthSend();
  const { key, name, left, max } = counter;
  if (max > MOST_PIPS) return <UsesChip actor={actor} counter={counter} />;
  return (
    <Pips
      name={`${actor.name}'s ${name}`}
      filled={left}
      of={max}
      onSet={(to) => send({ type: 'setCounter', actorId: actor.id, key, left: to })}
    />
  );
}

function Labelled({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <span className="inline-flex items-center gap-0.5">
      <span className="text-soft">{label}</span>
      {children}
    </span>
  );
}

export function Counters({ actor, counters }: { actor: Actor; counters: Counter[] }): ReactElement {
  const send = useFifthSend();
  const exhaustion = exhaustionOf(actor.vitals);
  return (
    <div className="flex flex-wrap gap-x-3 text-[13px] empty:hidden">
      {counters.map((counter) => (
        <Labelled key={counter.key} label={counter.name}>
          <CounterPips actor={actor} counter={counter} />
        </Labelled>
      ))}
      {exhaustion > 0 && (
        <Labelled label="Exhaustion">
          <Pips
            name={`${actor.name}'s exhaustion`}
            filled={exhaustion}
            of={EXHAUSTED.dead}
            tone="red"
            onSet={(level) => send({ type: 'setExhaustion', actorId: actor.id, level })}
          />
        </Labelled>
      )}
    </div>
  );
}

/** `asks` offers the save itself, for when there are no turns to bring it round. */
export function DeathSaves({ actor, asks }: { actor: Actor; asks?: boolean }): ReactElement | null {
  const send = useFifthSend();
  const saves = deathSavesOf(actor);
  if (!saves || saves.isStable) return null;
  const { id: actorId, name } = actor;
  const set = (changes: { successes?: number; failures?: number }): void => {
    const { successes, failures } = { ...saves, ...changes };
    send({ type: 'setDeathSaves', actorId, successes, failures });
  };
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
      <Labelled label="Successes">
        <Pips
          name={`${name}'s successes`}
          filled={saves.successes}
          of={SAVES_TO_DECIDE}
          tone="green"
          onSet={(successes) => set({ successes })}
        />
      </Labelled>
      <Labelled label="Failures">
        <Pips
          name={`${name}'s failures`}
          filled={saves.failures}
          of={SAVES_TO_DECIDE}
          tone="red"
          onSet={(failures) => set({ failures })}
        />
      </Labelled>
      {asks && <Button onClick={() => send({ type: 'deathSave', actorId })}>Death save</Button>}
      <Button onClick={() => set({ successes: SAVES_TO_DECIDE })}>Stabilise</Button>
    </div>
  );
}

export function FirstAid({ actor }: { actor: Actor }): ReactElement {
  return <DeathSaves actor={actor} asks />;
}
