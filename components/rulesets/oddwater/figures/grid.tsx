import { SearchX } from 'lucide-react';
import {
  useDeferredValue,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Checkbox, Input } from '@/components/ui/field';
import { Store } from '@/lib/client/store';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { CELLS, SECTIONS, SHEETS, type Section } from '@/lib/rulesets/oddwater/grid/grid';
import { narrowed } from '@/lib/rulesets/oddwater/grid/narrow';
import { cellsIn, type Cell, type Row } from '@/lib/rulesets/oddwater/grid/sheet';
import { GridFoot } from './grid-foot';
import type { PasteStart } from './paste-dialog';
import { SectionTabs } from './section-tabs';
import { SheetTable } from './sheet-table';
import type { CellActions, Drafts } from './use-cell-actions';
import { useGridPaste } from './use-grid-paste';

interface GridProps {
  figures: Figures;
  drafts: Drafts;
  actions: CellActions;
  isSaving: boolean;
  onPaste(start: PasteStart): void;
}

export function Grid({ figures, drafts, actions, isSaving, onPaste }: GridProps): ReactElement {
  const [chosen, setChosen] = useState(SECTIONS[0]);
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  // The figures as they were when the box was ticked, so that no row vanishes under the cursor.
  const [onlyYours, setOnlyYours] = useState<Figures>();
  // Outside React's state, so that moving from cell to cell does not draw the grid again.
  const [focused] = useState(() => new Store<Cell | undefined>(undefined));
  const searchBox = useRef<HTMLInputElement>(null);

  const section = search === '' && !onlyYours ? chosen : undefined;
  const sheets = useMemo(() => {
    const isWanted = (row: Row): boolean =>
      !onlyYours || cellsIn([row]).some(({ path }) => path in figures || path in onlyYours);
    return section?.sheets ?? narrowed(SHEETS, search, isWanted);
  }, [section, search, onlyYours, figures]);
  useGridPaste(sheets, actions, onPaste);

  function choose(next: Section): void {
    setChosen(next);
    setTyped('');
    setOnlyYours(undefined);
  }

  /** Tab goes from cell to cell, so the keyboard needs a shorter way out. */
  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.isDefaultPrevented()) searchBox.current?.focus();
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 print:hidden">
        <SectionTabs current={section} figures={figures} drafts={drafts} onChoose={choose} />
        <Checkbox
          checked={!!onlyYours}
          onChange={({ target }) => setOnlyYours(target.checked ? figures : undefined)}
        >
          Only yours
        </Checkbox>
        <Input
          ref={searchBox}
          aria-label="Search all figures"
          placeholder="Search all figures"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="my-1 w-48"
        />
      </div>
      <div
        key={section?.name}
        onFocus={({ target }) => focused.set(CELLS.get(target.closest('td')?.dataset.path ?? ''))}
        onBlur={() => focused.set(undefined)}
        onKeyDown={leaveOnEscape}
        className="isolate min-h-40 flex-1 overflow-auto print:overflow-visible"
      >
        <div className="flex min-w-min flex-wrap gap-x-8 gap-y-5 py-3">
          {sheets.map((sheet) => (
            <SheetTable
              key={sheet.title}
              sheet={sheet}
              figures={figures}
              drafts={drafts}
              actions={actions}
            />
          ))}
        </div>
        {sheets.length === 0 && (
          <EmptyState icon={SearchX} title={onlyYours ? 'None of yours here' : 'No such figure'}>
            {onlyYours
              ? 'Untick Only yours, and type over any figure to make it your own.'
              : 'Try the name of a creature, a supply or a status, such as Troll or Burning.'}
          </EmptyState>
        )}
      </div>
      <GridFoot focused={focused} figures={figures} drafts={drafts} isSaving={isSaving} />
    </>
  );
}
