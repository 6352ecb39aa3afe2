'use client';

import clsx from 'clsx';
import type { MouseEvent, ReactElement, ReactNode, Ref } from 'react';
import { isOnPlainText } from '@/components/ui/plain-click';
import type { EditorControl } from './in-place-editor';
import { useEditing } from './use-editing';

interface EditableProps {
  /** Names the keyboard's way in: "Edit the opening". */
  label: string;
  editor(control: EditorControl): ReactNode;
  /** The text reads the same in the editor, so the caret can start where the GM clicked. */
  keepsPlace?: boolean;
  className?: string;
  children: ReactNode;
}

function offsetOfClick(container: HTMLElement): number | undefined {
  const { anchorNode, anchorOffset = 0 } = window.getSelection() ?? {};
  if (!anchorNode || !container.contains(anchorNode)) return undefined;
  const range = document.createRange();
  range.setStart(container, 0);
  range.setEnd(anchorNode, anchorOffset);
  const above = range.cloneContents();
  const gaps = Math.max(0, above.querySelectorAll('p').length - 1);
  return range.toString().length + above.querySelectorAll('br').length + 2 * gaps;
}

interface TextToEditProps extends Omit<EditableProps, 'editor'> {
  opener: Ref<HTMLButtonElement>;
  open(caret?: number): void;
}

/** Dice and links inside it keep their own clicks. Its button is the keyboard's way in. */
export function TextToEdit({
  label,
  keepsPlace,
  className,
  opener,
  open,
  children,
}: TextToEditProps): ReactElement {
  function onClick(event: MouseEvent<HTMLElement>): void {
    if (isOnPlainText(event)) open(keepsPlace ? offsetOfClick(event.currentTarget) : undefined);
  }

  return (
    <div
      onClick={onClick}
      className={clsx('group/text relative cursor-text wrap-anywhere', className)}
    >
      {children}
      <button
        ref={opener}
        type="button"
        aria-label={label}
        onClick={() => open()}
        className="group-hover/text:bg-ink/5 pointer-events-none absolute -inset-x-1.5 -inset-y-0.5 rounded-md print:hidden"
      />
    </div>
  );
}

/** Text that turns into its editor on a click. */
export function Editable({ editor, ...text }: EditableProps): ReactElement {
  const [{ control, open }, opener] = useEditing();
  if (control) return <div className={text.className}>{editor(control)}</div>;
  return <TextToEdit {...text} opener={opener} open={open} />;
}
