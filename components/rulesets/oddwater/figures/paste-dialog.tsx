import clsx from 'clsx';
import { FileUp } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, inputLook, Problem } from '@/components/ui/field';
import { counted, listOf } from '@/lib/engine/words';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { changesFrom, type Change } from '@/lib/rulesets/oddwater/grid/changes';
import { SHEETS } from '@/lib/rulesets/oddwater/grid/grid';
import { textOf } from '@/lib/rulesets/oddwater/grid/read-file';
import { readPaste, type Paste } from '@/lib/rulesets/oddwater/grid/read-paste';
import { ChangeList, ProblemList } from './paste-preview';

const EXAMPLE = `Name, HP, AC, Damage, Price, DC
Troll, 52, 13, 1d8+2
Healing Draught, , , , 20 gold
Hard, , , , , 16`;

export interface PasteStart {
  text: string;
  /** The sheet that it was pasted on. */
  sheetTitle?: string;
  /** The campaign that it was taken from. */
  source?: string;
}

interface PasteDialogProps {
  start: PasteStart;
  figures: Figures;
  onApply(changes: Change[]): void;
  /** With what is in the box, so that it is there when the box is next opened. */
  onClose(text: string): void;
}

function verdictOn({ figures, problems, titles }: Paste, changeCount: number): string {
  if (problems.length > 0) {
    return `${counted(problems.length, 'problem')} to mend. Nothing is applied until every row is right.`;
  }
  const already = Object.keys(figures).length - changeCount;
  return [
    changeCount > 0 ? `${counted(changeCount, 'figure')} will change.` : 'Nothing would change.',
    already > 0 ? `${counted(already, 'figure is', 'figures are')} yours already.` : '',
    titles.length > 0 ? `Passed over as a title: line ${listOf(titles.map(String))}.` : '',
  ].join(' ');
}

export function PasteDialog({ start, figures, onApply, onClose }: PasteDialogProps): ReactElement {
  const [text, setText] = useState(start.text);
  const [fileProblem, setFileProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const read = useDeferredValue(text);
  const sheet = SHEETS.find(({ title }) => title === start.sheetTitle);
  const paste = useMemo(() => readPaste(read, sheet), [read, sheet]);
  const changes = changesFrom(paste.figures, figures);
  const canApply = read === text && changes.length > 0;

  function fill(next: string): void {
    setText(next);
    setFileProblem(undefined);
  }

  function readFile(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (file) textOf(file).then(fill, (error: Error) => setFileProblem(error.message));
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  }

  function apply(): void {
    if (canApply) onApply(changes);
  }

  return (
    <Dialog
      title={start.source ? `Figures from ${start.source}` : 'Paste your own figures'}
      description="Rows from a spreadsheet, CSV or a Markdown table, each with its name. A blank cell changes nothing."
      width="wide"
      onClose={() => onClose(text)}
    >
      <div className="grid grid-cols-1 gap-3">
        <Field label="Rows">
          <textarea
            value={text}
            rows={6}
            wrap="off"
            spellCheck={false}
            placeholder={EXAMPLE}
            aria-invalid={paste.problems.length > 0}
            onChange={({ target }) => fill(target.value)}
            onKeyDown={({ key, ctrlKey, metaKey }) =>
              key === 'Enter' && (ctrlKey || metaKey) && apply()
            }
            className={clsx(inputLook, 'font-mono text-[13px] [tab-size:12]')}
          />
        </Field>
        <Problem>{fileProblem}</Problem>
        <p role="status" className="text-soft">
          {read.trim() === ''
            ? 'With a header row, columns can come in any order. Without one, they follow the grid’s.'
            : verdictOn(paste, changes.length)}
        </p>
        {paste.problems.length > 0 && <ProblemList problems={paste.problems} />}
        {changes.length > 0 && <ChangeList changes={changes} />}
      </div>
      <DialogButtons>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,.md"
          onChange={({ target }) => readFile(target)}
        />
        <Button icon={FileUp} className="mr-auto" onClick={() => picker.current?.click()}>
          Read a file
        </Button>
        <Button tone="quiet" onClick={() => onClose(text)}>
          Cancel
        </Button>
        <Button tone="go" hotkey="Ctrl Enter" disabled={!canApply} onClick={apply}>
          Apply
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
