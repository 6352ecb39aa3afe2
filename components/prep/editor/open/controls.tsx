import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from '@/lib/client/store';
import { IMAGE_TYPES } from '@/lib/formats/image-upload';
import { useCheckNoun } from '../../checks/new-check';
import { useHost } from '../text-host';
import type { Draft } from './draft';
import { EditorSelection } from './editor-selection';
import { topLevelOf } from './make-editor';
import { NewRecord, type NewKind } from './new-record';
import { around, placeRecord } from './page-edits';
import { Toolbar } from './toolbar';
import { blockTools, insertTools } from './tools';
import { TypedMenus } from './typed-menus';
import { useSheetUndo } from './use-sheet-undo';

interface ControlsProps {
  editor: Editor;
  draft: Draft;
  addImages(files: File[], pos: number): void;
  onCaret?(isInBox: boolean): void;
  onDone(): void;
}

function idsBelowCaret({ state: { doc, selection } }: Editor): string[] {
  return doc.children
    .slice(selection.$to.index(0))
    .flatMap(({ type, attrs }) => (type.name === 'placed' ? attrs.id : []));
}

/** The toolbar, the menus, and the dialogs that they open. */
export function Controls(props: ControlsProps): ReactElement {
  const { editor, draft, addImages, onCaret, onDone } = props;
  const host = useHost();
  const topLevel = topLevelOf(host);
  const [making, make] = useState<NewKind>();
  const [chooser, setChooser] = useState<HTMLInputElement | null>(null);
  const checkNoun = useCheckNoun();
  const onSheet = useSheetUndo(editor, draft);
  const isInBox = useEditorState({
    editor,
    selector: () => around('readAloud', editor.state) !== undefined,
  });
  useEffect(() => onCaret?.(isInBox), [onCaret, isInBox]);

  const hasScenes = host.slotNames !== undefined;
  const chooseImage = (): void => chooser?.click();
  const inserts = insertTools({ hasScenes, checkNoun, make, chooseImage }, isInBox);

  function place(id: string): void {
    placeRecord(editor, id);
    draft.sync();
  }

  return (
    <>
      <Toolbar
        {...{ editor, topLevel, inserts, onDone }}
        problem={useStore(draft.problem)}
        isBelow={host.slot !== undefined}
      />
      <TypedMenus editor={editor} tools={[...inserts, ...blockTools(topLevel)]} />
      {!making && <EditorSelection editor={editor} draft={draft} onSheet={onSheet} />}
      {making && (
        <NewRecord
          kind={making}
          idsBelow={idsBelowCaret(editor)}
          onMade={place}
          onSheet={onSheet}
          onClose={() => {
            make(undefined);
            editor.commands.focus();
          }}
        />
      )}
      <input
        ref={setChooser}
        hidden
        type="file"
        multiple
        accept={IMAGE_TYPES.join()}
        onChange={({ target }) => {
          addImages([...(target.files ?? [])], editor.state.selection.to);
          target.value = '';
        }}
      />
    </>
  );
}
