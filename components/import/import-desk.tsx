import type { ReactElement } from 'react';
import { CampaignUpload } from '@/components/export/campaign-upload';
import { Button } from '@/components/ui/button';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { filesChosen, filesDropped } from '@/lib/client/import/chosen-files';
import type { Material } from '@/lib/client/import/messages';
import type { Preview } from '@/lib/client/import/requests';
import { useImport, type Importing } from '@/lib/client/import/use-import';
import { usePagePaste } from '@/lib/client/import/use-paste';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTabMemory } from '@/lib/client/use-tab-memory';
import type { Piece } from '@/lib/formats/import/plan';
import type { DropZoneProps } from './drop-zone';
import { ImportPreview } from './import-preview';
import { tally } from './kinds';
import { ReadingProgress } from './reading-progress';
import { useFileDrop } from './use-file-drop';

/** A text box that holds more than this is slow to draw. */
const LONGEST_TO_MEND = 200_000;

export type Desk = Importing & DropZoneProps & { onPaste(clipboard: DataTransfer): void };

interface ImportDeskProps {
  /** A session with nothing in it, whose place an adventure is to take. */
  blankId?: string;
  /** What typed or pasted text goes through before it is read. */
  tidy?(text: string): string;
  onArrived?(): void;
  /** The page around whatever the desk shows. */
  frame(contents: ReactElement): ReactElement;
  /** What it shows while it waits to be given something. */
  children(desk: Desk): ReactElement;
}

/** Takes what is dropped or pasted anywhere on the page, and sees it through its preview. */
export function ImportDesk(props: ImportDeskProps): ReactElement {
  const { blankId, tidy, onArrived, frame, children } = props;
  const importing = useImport(blankId);
  const { stage, problem, isWriting, read, cancel, accept } = importing;
  // It outlives the preview and the page, so that text which did not read can be mended.
  const [[text = ''] = [], keep] = useTabMemory(`import-text:${useCampaign().id}`);
  const setText = (typed: string): void => keep([typed]);
  const { isOver } = useFileDrop((transfer) => !isWriting && void read(filesDropped(transfer)));
  useUnloadWarning(isWriting);
  usePagePaste(onPaste);

  function onChoose(material: Material): void {
    if (!isWriting) void read(typeof material === 'string' && tidy ? tidy(material) : material);
  }

  function onPaste(clipboard: DataTransfer): void {
    if (isWriting) return;
    const pasted = clipboard.getData('text/plain');
    if (pasted.length < LONGEST_TO_MEND) setText(pasted);
    onChoose(pasted || filesChosen(clipboard.files));
  }

  async function bringIn(preview: Preview, pieces: Piece[]): Promise<void> {
    const name = (pieces.length === 1 && pieces[0]?.name) || tally(pieces);
    if (!(await accept(preview, pieces, name))) return;
    setText('');
    onArrived?.();
  }

  function contents(): ReactElement {
    if (stage.name === 'reading')
      return <ReadingProgress progress={stage.progress} onCancel={cancel} />;
    if (stage.name !== 'campaign')
      return children({ ...importing, text, onType: setText, onChoose, onPaste });
    return (
      <div className="grid max-w-2xl grid-cols-1 gap-3">
        <p className="text-soft">That zip is a whole campaign. Nothing is added to this one.</p>
        <CampaignUpload file={stage.file} />
        <Button tone="quiet" className="justify-self-start" onClick={cancel}>
          Choose something else
        </Button>
      </div>
    );
  }

  return (
    <div className="relative h-full">
      {stage.name === 'previewing' ? (
        <ImportPreview
          plan={stage.preview.plan}
          prep={stage.preview.prep}
          problem={problem}
          isWriting={isWriting}
          onAccept={(pieces) => void bringIn(stage.preview, pieces)}
          onCancel={cancel}
        />
      ) : (
        frame(contents())
      )}
      {isOver && (
        <div className="border-amber bg-page/85 font-title pointer-events-none fixed inset-3 z-50 grid place-content-center rounded-xl border-2 border-dashed text-2xl">
          Drop it anywhere to see what it holds
        </div>
      )}
    </div>
  );
}
