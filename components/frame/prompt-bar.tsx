'use client';

import type { ReactElement } from 'react';
import { promptFocus } from '@/components/table/prompt-focus';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { ANSWER_KEYS, fits, PromptRow, type Answer } from './prompt-row';
import { usePromptFocus } from './use-prompt-focus';

/** With more than this, they can all be answered at once. */
const FEW = 2;

/** Rolls that wait for a person. Any letter leaves their fields, so they never block the GM. */
export function PromptBar(): ReactElement | null {
  const send = useSend();
  const prompts = useTablePart(({ table }) => table.state.now.prompts);
  usePromptFocus(prompts);

  function answerFirst(answer: Answer): void {
    void send(({ state }) => {
      const [first] = state.now.prompts;
      return first && fits(answer, first)
        ? { type: 'prompt.answer', promptId: first.id, answer }
        : null;
    });
  }

  function answerAll(answer: 'roll' | 'skip'): void {
    void send(({ state }) =>
      state.now.prompts.length > 0 ? { type: 'prompt.answerAll', answer } : null,
    );
  }

  /** In its turn, since the roll may be asked for by a command that is still on its way. */
  function goToField(): void {
    void send(({ state }) => {
      promptFocus.set(state.now.prompts.find(({ request }) => request.notation !== '')?.id ?? null);
      return null;
    });
  }

  const keys = Object.entries(ANSWER_KEYS).map(([key, answer]) => [key, () => answerFirst(answer)]);
  useHotkeys({
    ...Object.fromEntries(keys),
    G: () => answerAll('roll'),
    S: () => answerAll('skip'),
    p: goToField,
  });

  if (prompts.length === 0) return null;
  return (
    <section aria-label="Rolls waiting" className="border-amber/40 bg-amber/8 flex border-t">
      <div aria-live="polite" className="max-h-[128px] min-w-0 grow overflow-y-auto px-5 py-1">
        {prompts.map((prompt, place) => (
          <PromptRow key={prompt.id} prompt={prompt} isFirst={place === 0} />
        ))}
      </div>
      {prompts.length > FEW && (
        <div className="border-amber/20 grid shrink-0 content-center gap-1 border-l px-3 py-1.5 text-center">
          <p className="label">{prompts.length} waiting</p>
          <Button hotkey="G" onClick={() => answerAll('roll')}>
            Roll all
          </Button>
          <Button tone="quiet" hotkey="S" onClick={() => answerAll('skip')}>
            Skip all
          </Button>
        </div>
      )}
    </section>
  );
}
