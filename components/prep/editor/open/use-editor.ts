import type { Editor, EditorEvents } from '@tiptap/core';
import { useEffect, useRef, useState } from 'react';
import { useAddImage } from '@/components/share/use-add-image';
import { notify } from '@/lib/client/notices';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useHost } from '../text-host';
import { makeEditor } from './make-editor';
import { placeRecord, putBlock } from './page-edits';

interface OpenedEditor {
  editor: Editor;
  addImages(files: File[], pos: number): void;
}

/** Uploads each file and places it at `pos`, wherever typing has moved that to meanwhile. */
async function placeImages(
  editor: Editor,
  upload: (file: File) => Promise<string | null>,
  files: File[],
  pos: number,
): Promise<void> {
  let at = pos;
  const follow = ({ transaction }: EditorEvents['update']): void =>
    void (at = transaction.mapping.map(at));
  editor.on('update', follow);
  for (const file of files) {
    const { selection } = editor.state;
    const id = await upload(file);
    if (!id) continue;
    if (editor.isDestroyed) notify(`${file.name} is with the campaign’s images.`, 'done');
    else if (editor.state.selection.eq(selection)) {
      placeRecord(editor, id, at);
      at = editor.state.selection.to;
    } else {
      // The GM has gone on writing, and keeps their caret.
      const { tr } = editor.state;
      putBlock(tr, { type: 'placed', attrs: { id } }, at);
      editor.view.dispatch(tr);
    }
  }
  editor.off('update', follow);
}

/** One editor, for as long as the component stands. */
export function useOpenedEditor(): OpenedEditor {
  const host = useHost();
  const store = usePrepStore();
  const upload = useAddImage();
  const [opened] = useState((): OpenedEditor => {
    const addImages = (files: File[], pos: number): void =>
      void placeImages(editor, upload, files, pos);
    const editor = makeEditor(host, { addImages, records: () => store.view.records });
    return { editor, addImages };
  });

  // It waits a moment, since in development React takes a component down and puts it straight back.
  const ending = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    clearTimeout(ending.current);
    return () => void (ending.current = setTimeout(() => opened.editor.destroy()));
  }, [opened]);

  return opened;
}
