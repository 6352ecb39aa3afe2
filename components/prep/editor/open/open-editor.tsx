'use client';

// Everything in this folder is loaded only when the GM starts to edit.
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { EditorContent } from '@tiptap/react';
import clsx from 'clsx';
import {
  useEffect,
  useEffectEvent,
  type KeyboardEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import type { WrittenRecord } from '@/lib/prep/records';
import { useHost, type Landing } from '../text-host';
import { Controls } from './controls';
import { land, typeIn } from './landing';
import { Margin } from './margin';
import { dropEmptyBoxes } from './page-edits';
import { useDraft } from './use-draft';
import { useOpenedEditor } from './use-editor';

interface OpenEditorProps {
  record: WrittenRecord;
  landing: Landing;
  reading: RefObject<HTMLElement | null>;
  catcher: RefObject<HTMLTextAreaElement | null>;
  isShown: boolean;
  /** False once the GM has opened another text. */
  isWanted: boolean;
  onShow(): void;
  onCaret?(isInBox: boolean): void;
  onClose(): void;
}

export function OpenEditor(props: OpenEditorProps): ReactElement {
  const { record, landing, reading, catcher, isShown, isWanted, onShow, onCaret, onClose } = props;
  const { editor, addImages } = useOpenedEditor();
  const draft = useDraft(editor, record);
  const isSlot = useHost().slot !== undefined;

  function done(): void {
    dropEmptyBoxes(editor);
    if (draft.save()) onClose();
  }

  const show = useEffectEvent(() => {
    const typed = catcher.current?.value ?? '';
    land(editor, landing, reading.current, () => flushSync(onShow));
    typeIn(editor.view, typed);
  });

  // React draws the records in the text after the editor has taken it, so showing waits for that.
  useEffect(() => {
    if (isShown) return;
    let timer = setTimeout(() => {
      draft.load();
      timer = setTimeout(show);
    });
    return () => clearTimeout(timer);
  }, [draft, isShown]);

  const giveWay = useEffectEvent(done);
  useEffect(() => void (!isWanted && isShown && giveWay()), [isWanted, isShown]);

  // The editor's own Escape comes through its keys, after any open menu has had its turn.
  const onEscape = useEffectEvent(done);
  useEffect(() => {
    const key = new PluginKey('escape');
    const handleKeyDown = (_view: unknown, event: globalThis.KeyboardEvent): boolean => {
      const isDone = event.key === 'Escape' && !event.isComposing;
      if (isDone) onEscape();
      return isDone;
    };
    editor.registerPlugin(new Plugin({ key, props: { handleKeyDown } }));
    return () => void editor.unregisterPlugin(key);
  }, [editor]);

  function onKeyDown({ key, target }: KeyboardEvent): void {
    const isOnToolbar = target instanceof Element && target.closest('[role=toolbar]');
    if (key === 'Escape' && isOnToolbar) done();
  }

  const controls = isShown && <Controls {...{ editor, draft, addImages, onCaret }} onDone={done} />;
  return (
    <div onKeyDown={onKeyDown} className={clsx(!isShown && 'invisible h-0 overflow-hidden')}>
      {!isSlot && controls}
      <div
        className={clsx(
          'relative',
          isSlot && 'outline-amber/50 rounded-sm outline outline-offset-4 print:outline-0',
        )}
      >
        <EditorContent editor={editor} />
        {isShown && <Margin editor={editor} draft={draft} />}
      </div>
      {isSlot && controls}
    </div>
  );
}
