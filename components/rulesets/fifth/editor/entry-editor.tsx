import { createContext, use, useState, type ReactElement } from 'react';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { Problem } from '@/components/ui/field';
import type { Action } from '@/lib/rulesets/fifth/creature';
import type { Wording } from '@/lib/rulesets/fifth/reskin/entries';
import { Understood } from './understood';

interface Feedback {
  /** How the tracker would take this wording, beside the creature's other entries. */
  read(wording: Wording): Action;
  problem: string | null;
}

// The editor keeps the props that it had at the first keystroke, so what changes goes round them.
const FeedbackContext = createContext<Feedback>({ read: (wording) => wording, problem: null });

function AsTyped({ values }: { values: Wording }): ReactElement {
  const { read, problem } = use(FeedbackContext);
  return (
    <div className="mt-1.5">
      <Understood action={read(values)} />
      <Problem>{problem}</Problem>
    </div>
  );
}

interface EntryEditorProps extends EditorControl, Pick<Feedback, 'read'> {
  wording: Wording;
  /** Returns why it was refused, or null. */
  onSave(wording: Wording): string | null;
}

export function EntryEditor({ wording, read, onSave, ...control }: EntryEditorProps): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);

  function save(typed: Wording): boolean {
    const refusal = onSave(typed);
    setProblem(refusal);
    return refusal === null;
  }

  return (
    <FeedbackContext value={{ read, problem }}>
      <InPlaceEditor
        {...control}
        fields={[
          {
            key: 'name',
            label: 'Called',
            example: 'Frost Breath (Recharge 5-6), or Howl (1/Day)',
            value: wording.name,
          },
          { key: 'text', label: 'What it does', value: wording.text, isProse: true },
        ]}
        selectsFirst={wording.text === ''}
        Below={AsTyped}
        onSave={save}
      />
    </FeedbackContext>
  );
}
