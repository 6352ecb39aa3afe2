'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { DialogButtons } from '@/components/ui/dialog';
import { Checkbox, Field, Input, Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { notify } from '@/lib/client/notices';
import { useTable } from '@/lib/client/use-table';
import { DIE_OF_FORM } from '@/lib/rulesets/oddwater/challenges/judge';
import { useHouse } from '../../use-oddwater';
import type { LiveChallenge } from '../use-challenge';
import { ApproachChoice, WhoAndTier } from './choice-fields';
import type { ChoiceProps } from './choices';
import { Conditions } from './conditions';
import { dieProblem, forecastOf, oddsOf } from './forecast';
import { ForecastView } from './forecast-view';
import { useAttempt } from './use-attempt';
import type { Made } from './verdict';

interface AttemptFormProps extends ChoiceProps {
  live: LiveChallenge;
  sessionId: string | undefined;
  onMade(made: Made): void;
  onClose(): void;
}

export function AttemptForm(props: AttemptFormProps): ReactElement {
  const { live, sessionId, choices, onChoose, onMade, onClose } = props;
  const { id: challengeId, challenge, standing, inBook } = live;
  const remembered = inBook?.story ?? [];
  const { form, approaches, success, failure } = challenge;
  const table = useTable();
  const house = useHouse();
  const { send, problem, refuse } = useAttempt();
  const [roll, setRoll] = useState<number | null>(null);
  const [injury, setInjury] = useState<number | null>(null);
  const [answer, setAnswer] = useState('');

  const chosen = approaches.find(({ id }) => id === choices.approachId) ?? approaches[0];
  const approach = form === 'check' ? chosen : undefined;
  const prospect = {
    circumstances: { table, house, granted: [...choices.granted, ...remembered] },
    challenge,
    approach,
  };
  const sides = form === 'chest' && challenge.bonusItem === '' ? null : DIE_OF_FORM[form];
  const injuries = [...new Set([form !== 'chest' && failure.injury, success.injury])].filter(
    Boolean,
  );

  async function attempt(ruling?: boolean): Promise<void> {
    const slip = sides && dieProblem(roll, sides);
    if (slip) return refuse(slip);
    if (injury !== null && !(injury >= 0)) return refuse('Type the injury as a whole number.');
    const depthBefore = table.state.now.history?.depth ?? 0;
    const events = await send({
      ...(inBook ? { type: 'attemptAt', spot: inBook.spot } : { type: 'attempt', challengeId }),
      ...choices,
      sessionId,
      approachId: approach?.id,
      roll: roll ?? undefined,
      injury: injury ?? undefined,
      answer: form === 'puzzle' ? (ruling ?? answer) : undefined,
    });
    const outcome = events?.findLast((event) => event.outcome)?.outcome;
    if (outcome) onMade({ passed: outcome.passed, depthBefore });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    void attempt();
  }

  async function leave(): Promise<void> {
    if (!inBook && !(await send({ type: 'leave', challengeId }))) return;
    notify(`The Company leaves ${live.name}. It stays open.`, 'done');
    onClose();
  }

  const rolling = roll === null ? 'Roll' : 'Apply';
  const action = { check: rolling, hazard: rolling, puzzle: 'Answer', chest: 'Open it' }[form];
  return (
    <form noValidate onSubmit={submit}>
      <div className="grid grid-cols-1 gap-x-6 gap-y-4 sm:grid-cols-2">
        <div className="grid grid-cols-1 content-start gap-3.5">
          {approach && (
            <ApproachChoice challenge={challenge} chosen={approach} onChoose={onChoose} />
          )}
          {form === 'puzzle' && (
            <div className="grid gap-2">
              <Field label="The players’ answer">
                <Input
                  autoFocus
                  value={answer}
                  onChange={({ target }) => setAnswer(target.value)}
                />
              </Field>
              <div className="flex gap-2">
                <Button onClick={() => attempt(true)}>Rule it right</Button>
                <Button onClick={() => attempt(false)}>Rule it wrong</Button>
              </div>
            </div>
          )}
          <div className="grid grid-cols-2 gap-3 empty:hidden">
            {sides && (
              <Field label={`The d${sides}`}>
                <NumberInput autoFocus placeholder="app rolls" value={roll} onChange={setRoll} />
              </Field>
            )}
            {injuries.length > 0 && (
              <Field label={`Injury, ${injuries.join(' or ')}`}>
                <NumberInput placeholder="app rolls" value={injury} onChange={setInjury} />
              </Field>
            )}
          </div>
          <WhoAndTier challenge={challenge} choices={choices} onChoose={onChoose} />
          <Conditions
            prospect={prospect}
            remembered={remembered}
            choices={choices}
            onChoose={onChoose}
          />
        </div>
        <ForecastView
          odds={oddsOf(prospect, { roll, answer })}
          cases={forecastOf(prospect, choices.tier, standing?.isWon ?? false)}
        />
      </div>
      <div className="mt-3 empty:hidden">
        <Problem>{problem}</Problem>
      </div>
      <DialogButtons>
        <Checkbox
          className="text-teal [&>input]:accent-teal mr-auto"
          checked={choices.show}
          onChange={({ target }) => onChoose({ show: target.checked })}
        >
          Show players the {inBook ? 'result' : 'prize'}
        </Checkbox>
        <Button title="They walk away. Nothing is rolled or resolved." onClick={leave}>
          Leave it
        </Button>
        <Button tone="go" type="submit" hotkey="Enter" autoFocus={form === 'chest' && !sides}>
          {action}
        </Button>
      </DialogButtons>
    </form>
  );
}
