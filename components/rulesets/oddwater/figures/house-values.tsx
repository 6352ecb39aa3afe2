'use client';

import { ClipboardPaste, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { notify } from '@/lib/client/notices';
import { counted } from '@/lib/engine/words';
import type { Change } from '@/lib/rulesets/oddwater/grid/changes';
import { Grid } from './grid';
import { PasteDialog, type PasteStart } from './paste-dialog';
import { ReuseMenu } from './reuse-menu';
import { useCellActions } from './use-cell-actions';
import { useFigures } from './use-figures';

export function HouseValues(): ReactElement {
  const { figures, isSaving, edit } = useFigures();
  const { drafts, actions } = useCellActions(edit);
  const [pasting, setPasting] = useState<PasteStart>();
  const [unapplied, setUnapplied] = useState('');
  const paths = Object.keys(figures);
  useUnloadWarning(isSaving);

  function close(text: string): void {
    if (!pasting?.source) setUnapplied(text);
    setPasting(undefined);
  }

  function apply(changes: Change[]): void {
    const count = changes.length;
    const pasted = Object.fromEntries(changes.map(({ cell, after }) => [cell.path, after]));
    for (const { cell } of changes) actions.discard(cell);
    edit(pasted, `${pasting?.source ? 'taking' : 'pasting'} ${counted(count, 'figure')}`);
    notify(`${counted(count, 'figure')} changed.`, 'done');
    close('');
  }

  function backToOurs(): void {
    const edits = Object.fromEntries(paths.map((path) => [path, null]));
    edit(edits, `going back to ours for ${counted(paths.length, 'figure')}`);
    notify('Every figure is ours again. Undo brings yours back.', 'done');
  }

  const tools = (
    <div className="flex flex-wrap gap-2.5">
      <Button tone="quiet" icon={Undo2} disabled={paths.length === 0} onClick={backToOurs}>
        All back to ours
      </Button>
      <ReuseMenu figures={figures} onTake={setPasting} />
      <Button tone="go" icon={ClipboardPaste} onClick={() => setPasting({ text: unapplied })}>
        Paste rows
      </Button>
    </div>
  );

  return (
    // The grid scrolls within the page, which is what keeps its headings and names in view.
    <div className="h-full *:flex *:h-full *:flex-col *:pb-0 print:h-auto">
      <Page title="House values" tools={tools}>
        <p className="text-soft -mt-2.5 mb-1.5">
          The guide leaves these figures to other books, so the plain ones are ours.{' '}
          <b className="text-amber">Yours are bold</b>, with ours beneath. A battle under way keeps
          the figures it began with.
        </p>
        <Grid
          figures={figures}
          drafts={drafts}
          actions={actions}
          isSaving={isSaving}
          onPaste={setPasting}
        />
      </Page>
      {pasting && <PasteDialog start={pasting} figures={figures} onApply={apply} onClose={close} />}
    </div>
  );
}
