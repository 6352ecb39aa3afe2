'use client';

import type { ReactElement } from 'react';
import { Problem } from '@/components/ui/field';
import { Page } from '@/components/ui/page';
import { Arrived } from './arrived';
import { DropZone } from './drop-zone';
import { FormatGuide } from './format-guide';
import { ImportDesk, type Desk } from './import-desk';

function Contents(desk: Desk): ReactElement {
  const { stage, problem, isWriting, takeBack, text, onType, onChoose } = desk;
  return (
    <div className="grid max-w-6xl grid-cols-1 gap-5">
      {stage.name === 'done' && (
        <Arrived
          pieces={stage.arrival.pieces}
          isTakingBack={isWriting}
          onTakeBack={() => void takeBack()}
        />
      )}
      {stage.name === 'takenBack' && (
        <p role="status" className="card">
          The import is taken back. What it added is in the bin, and what it replaced is as it was.
        </p>
      )}
      <Problem>{problem}</Problem>
      <DropZone text={text} onType={onType} onChoose={onChoose} />
      <FormatGuide />
    </div>
  );
}

export function Import(): ReactElement {
  return (
    <ImportDesk frame={(contents) => <Page title="Import">{contents}</Page>}>
      {(desk) => <Contents {...desk} />}
    </ImportDesk>
  );
}
