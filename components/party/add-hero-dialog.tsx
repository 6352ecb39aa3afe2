'use client';

import { useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useSend, useTable } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { HeroForm, heroProblem, type HeroDraft } from './hero-form';

const BLANK: HeroDraft = { name: '', player: '', companion: null, sheet: undefined };

/** It stays open, so that a whole party can be typed in one hero after another. */
export function AddHeroDialog({ onClose }: { onClose(): void }): ReactElement {
  const { rules } = useTable();
  const send = useSend();
  const nameField = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState(BLANK);
  const [problem, setProblem] = useState<string | null>(null);
  const [added, setAdded] = useState<string[]>([]);
  const isBlank = draft.name === '' && draft.sheet === undefined;

  async function add(): Promise<void> {
    const fault = heroProblem(draft, rules);
    setProblem(fault);
    if (fault) return;
    // Clearing only once the server has answered would swallow the next name's first letters.
    setDraft(BLANK);
    nameField.current?.focus();
    const result = await send({ type: 'hero.add', ...draft }, { quiet: true });
    if (result.ok) return setAdded((names) => [...names, draft.name.trim()]);
    setDraft(draft);
    setProblem(result.reason);
  }

  function leave(): void {
    if (isBlank) onClose();
    else setProblem('They are not in the party yet. Add them, or discard what is typed.');
  }

  const buttons = (
    <>
      <p role="status" className="text-green min-w-0 flex-1 truncate text-[13px]">
        {added.length > 0 && `Added ${listOf(added)}`}
      </p>
      <Button tone="quiet" onClick={onClose}>
        {isBlank ? 'Done' : 'Discard'}
      </Button>
      <Button tone="go" type="submit" hotkey="Enter">
        Add
      </Button>
    </>
  );
  return (
    <Dialog
      title="Add a hero"
      description="Only what the table needs. The players keep their own sheets."
      onClose={leave}
    >
      <HeroForm
        draft={draft}
        nameRef={nameField}
        problem={problem}
        buttons={buttons}
        onChange={setDraft}
        onSubmit={add}
      />
    </Dialog>
  );
}
