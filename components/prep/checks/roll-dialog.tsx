'use client';

import { useState, type ReactElement } from 'react';
import { RewardLine } from '@/components/ledger/reward-line';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { useRecord } from '@/lib/client/prep';
import type { GameEvent } from '@/lib/engine/events';
import { favourShift } from '@/lib/engine/night/run-check-social';
import { stepAfter } from '@/lib/prep/check-chain';
import type { Check } from '@/lib/prep/records/check';
import { FavourProposals } from '../npcs/favour-proposals';
import { rollName, stepsOf, type Step } from './check-words';
import { RollForm } from './roll-form';
import { RollResults } from './roll-results';
import { useToldCheck } from './use-told-check';

interface RollDialogProps {
  check: Check;
  step: Step;
  sessionId: string | undefined;
  onClose(): void;
}

interface Made {
  step: Step;
  events: GameEvent[];
}

function whoFared(made: Made | undefined, passed: boolean): string[] {
  const outcomes = made?.events.flatMap(({ outcome }) => outcome ?? []) ?? [];
  return outcomes.filter((outcome) => outcome.passed === passed).map(({ actorId }) => actorId);
}

function nextStep(check: Check, last: Made | undefined): Step | undefined {
  if (!last || whoFared(last, false).length === 0) return undefined;
  const next = stepAfter(check, last.step);
  // Once anyone has found a trap, nobody walks into it.
  return next === 'springs' && whoFared(last, true).length > 0 ? undefined : next;
}

/** Walks a check's chain from the roll that was pressed: the attempt, the save, the reward. */
export function RollDialog({ check, step, sessionId, onClose }: RollDialogProps): ReactElement {
  const [made, setMade] = useState<Made[]>([]);
  const [first] = made;
  const failed = whoFared(made.at(-1), false);
  const next = nextStep(check, made.at(-1)) ?? (!first && step);
  // Saving after a failed attempt is an escape, and earns nothing.
  const isDecided = first !== undefined && step === stepsOf(check)[0];
  const isEarned = isDecided && whoFared(first, true).length > 0;
  const npc = useRecord('npc', check.social?.npcId);
  const favour = isDecided ? favourShift(check, isEarned) : 0;
  const { told, swaying } = useToldCheck(check);
  const about = [swaying, check.reason].filter(Boolean).join(' · ');

  return (
    <Dialog title={check.name} description={about} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <div role="status" className="grid grid-cols-1 gap-4 empty:-mb-4">
          {made.map((roll) => (
            <RollResults key={roll.step} title={rollName(check, roll.step)} events={roll.events} />
          ))}
        </div>
        {npc && favour !== 0 && <FavourProposals npcId={npc.id} by={favour} />}
        {isEarned && check.rewardId && <Earned rewardId={check.rewardId} sessionId={sessionId} />}
        {next && (
          <RollForm
            key={next}
            check={told}
            step={next}
            only={first && failed}
            onRolled={(events) => setMade([...made, { step: next, events }])}
            onClose={onClose}
          />
        )}
      </div>
      {!next && (
        <DialogButtons>
          <Button tone="quiet" onClick={() => setMade([])}>
            Someone else tries
          </Button>
          <Button tone="go" autoFocus onClick={onClose}>
            Done
          </Button>
        </DialogButtons>
      )}
    </Dialog>
  );
}

function Earned(props: { rewardId: string; sessionId: string | undefined }): ReactElement | null {
  const reward = useRecord('reward', props.rewardId);
  if (!reward) return null;
  return (
    <div>
      <h3 className="label mb-1">Success earns</h3>
      <RewardLine reward={reward} sessionId={props.sessionId} />
    </div>
  );
}
