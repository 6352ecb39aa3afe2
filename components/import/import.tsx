'use client';

import { useState, type ReactElement } from 'react';
import { CampaignUpload } from '@/components/export/campaign-upload';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { Page } from '@/components/ui/page';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { filesChosen, filesDropped } from '@/lib/client/import/chosen-files';
import { useImport, type Importing } from '@/lib/client/import/use-import';
import { usePagePaste } from '@/lib/client/import/use-paste';
import { Arrived } from './arrived';
import { DropZone, type DropZoneProps } from './drop-zone';
import { FormatGuide } from './format-guide';
import { ImportPreview } from './import-preview';
import { ReadingProgress } from './reading-progress';
import { useFileDrop } from './use-file-drop';

/** A text box that holds more than this is slow to draw. */
const LONGEST_TO_MEND = 200_000;

function Contents(props: Importing & Omit<DropZoneProps, 'onChoose'>): ReactElement {
  const { stage, problem, isWriting, read, cancel, takeBack, text, onType } = props;
  if (stage.name === 'reading')
    return <ReadingProgress progress={stage.progress} onCancel={cancel} />;
  if (stage.name === 'campaign') {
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
    <div className="grid max-w-6xl grid-cols-1 gap-5">
      {stage.name === 'done' && (
        <Arrived
          pieces={stage.arrival.pieces}
          isTakingBack={isWriting}
          onTakeBack={() => void takeBack(stage.arrival)}
        />
      )}
      {stage.name === 'takenBack' && (
        <p role="status" className="card">
          The import is taken back. What it added is in the bin, and what it replaced is as it was.
        </p>
      )}
      <Problem>{problem}</Problem>
      <DropZone
        text={text}
        onType={onType}
        onChoose={(material) => !isWriting && void read(material)}
      />
      <FormatGuide />
    </div>
  );
}

export function Import(): ReactElement {
  const importing = useImport();
  const { stage, problem, isWriting, read, cancel, accept } = importing;
  // It outlives the preview, so that text which did not read can be mended.
  const [text, setText] = useState('');
  const { isOver } = useFileDrop((transfer) => !isWriting && void read(filesDropped(transfer)));
  useUnloadWarning(isWriting);
  usePagePaste((clipboard) => {
    if (isWriting) return;
    const pasted = clipboard.getData('text/plain');
    if (pasted.length < LONGEST_TO_MEND) setText(pasted);
    void read(pasted || filesChosen(clipboard.files));
  });

  return (
    <div className="relative h-full">
      {stage.name === 'previewing' ? (
        <ImportPreview
          plan={stage.preview.plan}
          prep={stage.preview.prep}
          problem={problem}
          isWriting={isWriting}
          onAccept={(pieces) =>
            void accept(stage.preview, pieces).then((isDone) => isDone && setText(''))
          }
          onCancel={cancel}
        />
      ) : (
        <Page title="Import">
          <Contents {...importing} text={text} onType={setText} />
        </Page>
      )}
      {isOver && (
        <div className="border-amber bg-page/85 font-title pointer-events-none fixed inset-3 z-50 grid place-content-center rounded-xl border-2 border-dashed text-2xl">
          Drop it anywhere to see what it holds
        </div>
      )}
    </div>
  );
}
