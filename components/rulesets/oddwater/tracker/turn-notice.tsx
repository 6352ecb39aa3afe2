'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { isOut, type Actor } from '@/lib/engine/actors';
import { counted } from '@/lib/engine/words';
import { readCreature, stateOf } from '@/lib/rulesets/oddwater/actor-state';
import { whyTurnIsLost } from '@/lib/rulesets/oddwater/combat/bearing';
import { foeNumbers } from '@/lib/rulesets/oddwater/scaling';

interface TurnNoticeProps {
  actor: Actor;
  isUp: boolean;
  /** Takes aim with the proposed action. Left out while another is being aimed. */
  onAccept?: () => void;
}

function TurnIsDone({ children }: { children: string }): ReactElement {
  return (
    <p className="text-soft rounded-lg border border-dashed px-3 py-2">
      {children} <Kbd>n</Kbd> passes the turn.
    </p>
  );
}

function Proposal({ actor, onAccept }: Omit<TurnNoticeProps, 'isUp'>): ReactElement {
  const creature = readCreature(actor.stats);
  const { plan } = stateOf(actor);
  const [next, ...later] = plan.flatMap(
    (id) => creature.actions.find((action) => action.id === id) ?? [],
  );
  if (!next) {
    return <TurnIsDone>Nothing more is proposed.</TurnIsDone>;
  }

  const { attacks } = foeNumbers(creature);
  const left = next.timing?.standsIn
    ? 'its whole turn'
    : `${plan.length} of ${counted(attacks, 'attack')} left`;
  return (
    <section
      aria-label="Proposal"
      className="bg-amber/10 flex min-h-14 items-center gap-2 rounded-lg px-3 py-2"
    >
      <div className="min-w-0 grow wrap-anywhere">
        <p className="label text-soft!">
          {next.timing ? 'Due now' : 'Proposed'}
          {attacks > 1 && ` · ${left}`}
        </p>
        <p>
          <b>{next.name}</b>
          {later.map(({ name }) => `, then ${name}`).join('')}
        </p>
      </div>
      {onAccept && (
        <Button
          tone="go"
          hotkey="Enter"
          onMouseDown={(event) => event.preventDefault()}
          onClick={onAccept}
        >
          Aim
        </Button>
      )}
    </section>
  );
}

/** What this turn holds: that it is lost or spent or, for a creature, what the tracker proposes. */
export function TurnNotice({ actor, isUp, onAccept }: TurnNoticeProps): ReactElement | null {
  if (isOut(actor)) return null;
  const hold = whyTurnIsLost(actor);
  if (!hold) {
    if (!isUp) return null;
    if (!actor.hero) return <Proposal actor={actor} onAccept={onAccept} />;
    return stateOf(actor).hasActed ? <TurnIsDone>{`${actor.name} has acted.`}</TurnIsDone> : null;
  }
  return (
    <div className="bg-red/10 rounded-lg px-3 py-2 wrap-anywhere">
      <b className="text-red">
        {actor.name} {hold}, and loses {isUp ? 'this' : 'the next'} turn.
      </b>
      {isUp && (
        <p className="text-soft text-[13px]">
          <Kbd>n</Kbd> passes it. To overrule, pick an action and tick “Act anyway”.
        </p>
      )}
    </div>
  );
}
