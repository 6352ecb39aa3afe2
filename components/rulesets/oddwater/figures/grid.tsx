import { SearchX } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Checkbox, Input } from '@/components/ui/field';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { CELLS, SECTIONS, SHEETS, type Section } from '@/lib/rulesets/oddwater/grid/grid';
import { narrowed } from '@/lib/rulesets/oddwater/grid/narrow';
import { cellsIn, type Cell } from '@/lib/rulesets/oddwater/grid/sheet';
import { GridFoot } from './grid-foot';
import type { PasteStart } from './paste-dialog';
import { SectionTabs } from './section-tabs';
import { SheetTable } from './sheet-table';
import { useCellActions } from './use-cell-actions';
import type { EditFigures } from './use-figures';
import { useGridPaste } from './use-grid-paste';

interface GridProps {
  figures: Figures;
  isSaving: boolean;
  edit: EditFigures;
  onPaste(start: PasteStart): void;
}

export function Grid({ figures, isSaving, edit, onPaste }: GridProps): ReactElement {
  const [chosen, setChosen] = useState(SECTIONS[0]);
  const [search, setSearch] = useState('');
  const [isOnlyYours, setOnlyYours] = useState(false);
  const [focused, setFocused] = useState<Cell>();
  const searchBox = useRef<HTMLInputElement>(null);
  const { drafts, actions } = useCellActions(edit);

  const section = search.trim() === '' && !isOnlyYours ? chosen : undefined;
  const sheets =
    section?.sheets ??
    narrowed(SHEETS, search, (row) => {
      // A row must not vanish from under the cursor when its last figure goes back to ours.
      const isKept = (cell: Cell): boolean => cell.path in figures || cell === focused;
      return !isOnlyYours || cellsIn([row]).some(isKept);
    });
  useGridPaste(sheets, actions, onPaste);
  useUnloadWarning(isSaving);

  function choose(next: Section): void {
    setChosen(next);
    setSearch('');
    setOnlyYours(false);
  }

  /** Tab goes from cell to cell, so the keyboard needs a shorter way out. */
  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.isDefaultPrevented()) searchBox.current?.focus();
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b print:hidden">
        <SectionTabs current={section} figures={figures} drafts={drafts} onChoose={choose} />
        <Checkbox checked={isOnlyYours} onChange={({ target }) => setOnlyYours(target.checked)}>
          Only yours
        </Checkbox>
        <Input
          ref={searchBox}
          type="search"
          aria-label="Search all figures"
          placeholder="Search all figures"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="my-1 w-48"
        />
      </div>
      <div
        key={section?.name}
        onFocus={({ target }) => setFocused(CELLS.get(target.closest('td')?.dataset.path ?? ''))}
        onBlur={() => setFocused(undefined)}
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
          <EmptyState icon={SearchX} title={isOnlyYours ? 'None of yours here' : 'No such figure'}>
            {isOnlyYours
              ? 'Untick Only yours, and type over any figure to make it your own.'
              : 'Try the name of a creature, a supply or a status, such as Troll or Burning.'}
          </EmptyState>
        )}
      </div>
      <GridFoot
        cell={focused}
        isYours={!!focused && focused.path in figures}
        isSaving={isSaving}
        refused={Object.values(drafts).filter(Boolean).length}
      />
    </>
  );
}
