import { useLayoutEffect, useRef, type ReactElement } from 'react';

export interface Opening {
  text: string;
  /** Opened by typing over the figure, and not to amend it. */
  isTypedOver: boolean;
}

interface CellEditorProps {
  label: string;
  opening: Opening;
  /** The id of the words that say what is wrong, if anything is. */
  problemId: string | undefined;
  onType(text: string): void;
  onLeave(): void;
}

export function CellEditor({
  label,
  opening,
  problemId,
  onType,
  onLeave,
}: CellEditorProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const { text, isTypedOver } = opening;
    input.current?.focus();
    input.current?.setSelectionRange(isTypedOver ? text.length : 0, text.length);
  }, [opening]);

  return (
    <input
      ref={input}
      aria-label={label}
      aria-invalid={problemId !== undefined}
      aria-describedby={problemId}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      defaultValue={opening.text}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
      onBlur={onLeave}
      className="bg-raised text-ink aria-invalid:outline-red absolute inset-0 size-full px-2 [text-align:inherit] font-normal -outline-offset-2"
    />
  );
}
