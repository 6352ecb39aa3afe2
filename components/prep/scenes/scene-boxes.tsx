'use client';

// A scene's read-alouds, on its line of the one-sheet. They are written in the prep read.
import clsx from 'clsx';
import { MessageSquareQuote, MonitorCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Peek } from '@/components/ui/peek';
import { plainText } from '@/lib/prep/markdown';
import type { NumberedBox } from '@/lib/prep/scene-edits';
import { LoneBox } from '../editor/reading-box';
import { usePage } from '../page/page-context';
import { Passage } from '../page/prose';
import { Spoken } from '../page/spoken';
import { useShowing } from '../read-aloud/use-showing';

interface SceneBoxProps extends NumberedBox {
  /** What the GM last did with its mark: true to put it away, though players still see it. */
  isFolded: boolean | undefined;
}

/** A press shows it to the players, and so unfolds it. A look shows nobody anything. */
export function BoxMark(props: SceneBoxProps & { onFold(isFolded: boolean): void }): ReactNode {
  const { box, number, isFolded, onFold } = props;
  const { prep, nameOf } = usePage();
  const { isOnScreen, isBlank, show } = useShowing(prep.prepRead.id, box);
  const Icon = isOnScreen ? MonitorCheck : MessageSquareQuote;
  if (isBlank) return null;

  function press(): void {
    onFold(isOnScreen && !isFolded);
    if (!isOnScreen) show();
  }

  const card = (
    <div className="grid gap-2">
      <b>{plainText(box.title, nameOf) || `Read-aloud ${number}`}</b>
      <div className="spoken-box">
        <Spoken>
          <Passage markdown={box.spoken} />
        </Spoken>
      </div>
      <p className="text-teal text-[13px]">
        {isOnScreen ? 'Players see this.' : 'Press the mark to show players.'}
      </p>
    </div>
  );

  return (
    <Peek card={card} isOff={isOnScreen && !isFolded}>
      <button
        type="button"
        aria-label={`Show read-aloud ${number}`}
        aria-expanded={isOnScreen && !isFolded}
        onClick={press}
        className={clsx(
          'text-teal -my-1 mr-0.5 inline-flex h-6 items-center gap-1 rounded-md px-1.5 align-middle text-xs font-semibold tabular-nums print:hidden',
          isOnScreen ? 'bg-teal/15' : 'hover:bg-teal/10',
        )}
      >
        <Icon aria-hidden size={14} />
        {number}
      </button>
    </Peek>
  );
}

/** While players see it, it stands under the scene's line, to be read out. */
export function BoxOnScreen({ box, number, isFolded }: SceneBoxProps): ReactElement | null {
  const pageId = usePage().prep.prepRead.id;
  const { isOnScreen } = useShowing(pageId, box);
  if (!isOnScreen || isFolded) return null;
  return (
    <div className="mt-1 pl-[26px] print:hidden">
      <LoneBox pageId={pageId} box={box} number={number} isSought={isFolded === false} />
    </div>
  );
}
