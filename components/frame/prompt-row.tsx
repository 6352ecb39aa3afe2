'use client';

import { Dices } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { promptFocus } from '@/components/table/prompt-focus';
import { bonusIn, useTotalQuery } from '@/components/table/typed-total';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import { dismissProblems, notify } from '@/lib/client/notices';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import type { TypedAnswer } from '@/lib/engine/rolls';
import type { Prompt } from '@/lib/engine/state/prompt';

export type Answer = TypedAnswer | 'roll' | 'skip';

/** The plus key is "=" on many keyboards until Shift is held. */
export const ANSWER_KEYS: Record<string, Answer> = {
  g: 'roll',
  s: 'skip',
  '+': { passed: true },
  '=': { passed: true },
  '-': { passed: false },
};

export function fits(answer: Answer, { request }: Prompt): boolean {
  return typeof answer !== 'object' || !('passed' in answer) || request.dc !== undefined;
}

export function PromptRow({ prompt, isFirst }: { prompt: Prompt; isFirst: boolean }): ReactElement {
  const { queue } = useCampaign();
  const { id, rollerName, request } = prompt;
  const { face, purpose, notation, dc, offer } = request;
  const isHero = useTablePart(({ table }) =>
    table.state.party.heroes.some((hero) => hero.id === request.rollerId),
  );
  const { heroesCallTheDie } = usePanels().ways;
  // Players mostly call out their totals. The GM reads the die, and has the bonus added.
  const takesDie = face !== undefined && (!isHero || heroesCallTheDie || face.isCalled);
  // Where the app adds every bonus to the die, it knows what a total can be.
  const checksTotal = heroesCallTheDie && !takesDie;
  const queryTotal = useTotalQuery();
  const field = useRef<HTMLInputElement>(null);
  const wantsFocus = useStore(promptFocus) === id;
  const [typed, setTyped] = useState('');

  useEffect(() => {
    if (!wantsFocus) return;
    field.current?.focus();
    promptFocus.set(null);
  }, [wantsFocus]);

  /** A key pressed before this row has gone, though it is answered, was meant for the next. */
  async function answer(value: Answer, orTheNext = false): Promise<void> {
    const result = await queue.send(({ state: { now } }) => {
      const isGone = now.prompts.every((other) => other.id !== id);
      const meant = isGone && orTheNext ? now.prompts[0] : prompt;
      if (!meant || !fits(value, meant)) return null;
      return { type: 'prompt.answer', promptId: meant.id, answer: value };
    });
    if (result.ok) dismissProblems();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const fault = numberProblem([['The roll', typed]]);
    if (fault) return notify(fault);
    const total = typedNumber(typed);
    const query = checksTotal && total !== null && queryTotal(notation, total);
    if (query) return notify(query);
    if (total === null) void answer('roll');
    else void answer(takesDie ? total : { total });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') event.currentTarget.blur();
    const keyed = event.ctrlKey || event.metaKey ? undefined : ANSWER_KEYS[event.key];
    if (!keyed || !fits(keyed, prompt)) return;
    event.preventDefault();
    void answer(keyed, true);
  }

  return (
    <form
      onSubmit={submit}
      className="flex flex-wrap items-center justify-end gap-x-2.5 gap-y-1 py-1"
    >
      <Dices aria-hidden size={16} className="text-amber shrink-0" />
      <p className="line-clamp-2 min-w-0 grow basis-80 wrap-anywhere" title={purpose}>
        <b>{rollerName}</b>: {purpose} {notation && <span className="text-soft">· {notation}</span>}
      </p>
      {isFirst && notation && <Kbd>p</Kbd>}
      {notation && (
        <Input
          ref={field}
          aria-label={`${rollerName}: ${purpose}`}
          data-passes-hotkeys
          inputMode="numeric"
          placeholder={takesDie ? `the d${face.sides}` : 'total'}
          className="w-20 shrink-0 text-center tabular-nums"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
        />
      )}
      {takesDie && face.bonus !== 0 && (
        <span className="text-soft tabular-nums">{signed(face.bonus)}</span>
      )}
      {checksTotal && bonusIn(notation) && (
        <b className="text-amber">including the {bonusIn(notation)}</b>
      )}
      {dc !== undefined && (
        <>
          <Button hotkey={isFirst ? '+' : undefined} onClick={() => void answer({ passed: true })}>
            Passed
          </Button>
          <Button hotkey={isFirst ? '-' : undefined} onClick={() => void answer({ passed: false })}>
            Failed
          </Button>
        </>
      )}
      {face && !takesDie && (
        <>
          <Button onClick={() => void answer(face.sides)}>Natural {face.sides}</Button>
          <Button onClick={() => void answer(1)}>Natural 1</Button>
        </>
      )}
      {typed.trim() === '' ? (
        <Button type="submit" hotkey={isFirst ? 'g' : undefined}>
          {offer?.accept ?? 'Roll it'}
        </Button>
      ) : (
        <Button type="submit" tone="go" hotkey="Enter">
          Apply
        </Button>
      )}
      <Button tone="quiet" hotkey={isFirst ? 's' : undefined} onClick={() => void answer('skip')}>
        {offer?.decline ?? 'Skip'}
      </Button>
    </form>
  );
}
