'use client';

import clsx from 'clsx';
import { Pencil } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { Button } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { Store, useStore } from '@/lib/client/store';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import type { WrittenRecord } from '@/lib/prep/records';
import { ReadingSelection } from '../selection/reading-selection';
import type { OpenEditor } from './open/open-editor';
import { Reading } from './reading';
import { HostContext, named, type Landing, type TextHost } from './text-host';

interface LongTextProps {
  record: WrittenRecord;
  host: TextHost;
  /** The key that opens the editor. */
  hotkey?: string;
  /** The editor opens at once, for a part that the GM has just asked for. */
  startsOpen?: boolean;
  /** Says whether the caret is in a read-aloud, and gives null when the editor closes. */
  onCaret?(isInBox: boolean | null): void;
}

interface Opening {
  landing: Landing;
  Editor?: typeof OpenEditor;
  /** The editor is laid out unseen, and takes the page's place only when it is whole. */
  isShown?: boolean;
}

/** Opening one text closes any other, so that a page has one toolbar. */
const lastOpened = new Store('');

/** A slot has no room for its button, which shows only when it may be wanted. */
const ON_HOVER =
  'opacity-0 group-hover/long:opacity-100 focus-visible:opacity-100 pointer-events-none group-hover/long:pointer-events-auto';

/** Beside the part's heading, and clear of a read-aloud's button that stands there too. */
const BY_THE_HEADING = 'bottom-full group-has-data-lifted/long:right-44';

function firstInView(reading: HTMLElement | null): Landing {
  const blocks = [...(reading?.children ?? [])];
  return {
    index: Math.max(
      0,
      blocks.findIndex((one) => one.getBoundingClientRect().top > 40),
    ),
  };
}

/** A record's long text. It reads as a live page until the GM opens the editor in its place. */
export function LongText(props: LongTextProps): ReactElement {
  const { record, host, hotkey, startsOpen, onCaret } = props;
  const id = useId();
  const [opening, setOpening] = useState<Opening>();
  const isWanted = useStore(lastOpened) === id;
  const reading = useRef<HTMLDivElement>(null);
  const catcher = useRef<HTMLTextAreaElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const wantsFocus = useRef(false);
  const isSlot = host.slot !== undefined;

  async function open(landing = firstInView(reading.current)): Promise<void> {
    if (opening) return catcher.current?.focus({ preventScroll: true });
    lastOpened.set(id);
    setOpening({ landing });
    try {
      const { OpenEditor: Editor } = await import('./open/open-editor');
      setOpening((now) => now && { ...now, Editor });
    } catch {
      const typed = catcher.current?.value;
      notify(`The editor could not be loaded. Try again.${typed ? ` You typed: ${typed}` : ''}`);
      setOpening(undefined);
    }
  }

  function close(): void {
    wantsFocus.current = isWanted;
    setOpening(undefined);
    onCaret?.(null);
  }

  useHotkeys(hotkey && !opening ? { [hotkey]: () => void open() } : {});

  const openUnasked = useEffectEvent(() => void open());
  useEffect(() => void (startsOpen && queueMicrotask(openUnasked)), [startsOpen]);

  const isOpen = opening !== undefined;
  useLayoutEffect(() => {
    const target = isOpen ? catcher : wantsFocus.current && opener;
    if (target) target.current?.focus({ preventScroll: true });
  }, [isOpen]);

  const { Editor, isShown } = opening ?? {};
  const place = host.liftsFirstBox ? BY_THE_HEADING : 'top-full';
  return (
    <HostContext value={host}>
      <div className={clsx('group/long relative', !isSlot && 'pt-11 print:pt-0')}>
        {!isShown && (
          <Button
            ref={opener}
            icon={Pencil}
            hotkey={hotkey}
            aria-label={`Edit ${named(host)}`}
            onClick={() => void open()}
            className={clsx('absolute right-0 z-10', isSlot ? [ON_HOVER, place] : 'top-1')}
          >
            Edit
          </Button>
        )}
        {!isShown && <Reading ref={reading} markdown={record.markdown} onOpen={open} />}
        {!isOpen && <ReadingSelection record={record} reading={reading} />}
        {/* Holds what is typed while the editor loads, which would otherwise be taken as hotkeys. */}
        {isOpen && !isShown && (
          <textarea
            ref={catcher}
            aria-label="Opening the editor"
            onKeyDown={({ key, currentTarget }) =>
              key === 'Escape' && !currentTarget.value && close()
            }
            className="fixed top-0 left-0 size-px opacity-0"
          />
        )}
        {opening && Editor && (
          <Editor
            record={record}
            landing={opening.landing}
            reading={reading}
            catcher={catcher}
            isShown={Boolean(isShown)}
            isWanted={isWanted}
            onShow={() => setOpening((now) => now && { ...now, isShown: true })}
            onCaret={onCaret}
            onClose={close}
          />
        )}
      </div>
    </HostContext>
  );
}
