import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ChooseFiles } from '@/components/import/choose-files';
import { ImportDesk, type Desk } from '@/components/import/import-desk';
import { tally } from '@/components/import/kinds';
import { Button } from '@/components/ui/button';
import { inputLook, Problem } from '@/components/ui/field';
import { withHeadings } from '@/lib/formats/import/prep/with-headings';
import { StepHeading } from './step-heading';
import { useBlankSessionId } from './use-blank-session';

const EXAMPLE = `Paste it here, with Ctrl+V. For example:

# The Salt Bell

## Scene 1: The Causeway

> The sea is coming in on both sides.

Three **bandits** wait behind a cart. Wading out takes a DC 12 Athletics check. The cart holds 45 gp.`;

function PasteBox({ desk, onDone }: { desk: Desk; onDone(): void }): ReactElement {
  const { stage, problem, isWriting, takeBack, text, onType, onChoose, onPaste } = desk;
  const hasText = text.trim() !== '';
  const hasArrived = stage.name === 'done';
  return (
    <section className="grid grid-cols-1 gap-4">
      <StepHeading title="What are you running?">
        Paste the adventure, or drop in a Markdown file or an Obsidian folder. You see what was read
        before anything is kept.
      </StepHeading>
      {hasArrived && (
        <p role="status" className="text-green flex flex-wrap items-center gap-3">
          Imported {tally(stage.arrival.pieces)}.
          <Button icon={Undo2} disabled={isWriting} onClick={() => void takeBack()}>
            Take it back
          </Button>
        </p>
      )}
      <textarea
        autoFocus
        aria-label="The adventure"
        placeholder={EXAMPLE}
        className={`${inputLook} h-[min(26rem,50dvh)]! resize-none px-4 py-3`}
        value={text}
        onChange={({ target }) => onType(target.value)}
        onPaste={(event) => {
          // Into text that is there already, a paste is an edit.
          if (hasText) return;
          event.preventDefault();
          onPaste(event.clipboardData);
        }}
      />
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap items-center gap-2">
        <ChooseFiles tone="plain" onChoose={onChoose} />
        <Button tone={hasArrived && !hasText ? 'go' : 'plain'} className="ml-auto" onClick={onDone}>
          {hasArrived ? 'Go on' : 'Skip for now'}
        </Button>
        {hasText && (
          <Button tone="go" onClick={() => onChoose(text)}>
            Read it
          </Button>
        )}
      </div>
    </section>
  );
}

interface AdventureStepProps {
  frame(contents: ReactElement): ReactElement;
  onDone(): void;
}

export function AdventureStep({ frame, onDone }: AdventureStepProps): ReactElement {
  return (
    <ImportDesk blankId={useBlankSessionId()} tidy={withHeadings} frame={frame} onArrived={onDone}>
      {(desk) => <PasteBox desk={desk} onDone={onDone} />}
    </ImportDesk>
  );
}
