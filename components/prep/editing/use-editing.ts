import { useEffect, useRef, useState, type RefObject } from 'react';
import type { EditorControl } from './in-place-editor';

export interface Editing {
  /** Null while the editor is closed. */
  control: EditorControl | null;
  open(caret?: number): void;
}

/** Opens and closes an editor. When a key closes it, focus goes back to the returned button. */
export function useEditing(): [Editing, RefObject<HTMLButtonElement | null>] {
  const [opened, setOpened] = useState<{ caret?: number }>();
  const opener = useRef<HTMLButtonElement>(null);
  const wantsFocus = useRef(false);

  useEffect(() => {
    if (!opened && wantsFocus.current) opener.current?.focus();
    wantsFocus.current = false;
  }, [opened]);

  const onClose: EditorControl['onClose'] = (how) => {
    wantsFocus.current = how !== 'left';
    setOpened(undefined);
  };
  const control = opened ? { caret: opened.caret, onClose } : null;
  return [{ control, open: (caret) => setOpened({ caret }) }, opener];
}
