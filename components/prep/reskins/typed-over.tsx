'use client';

import clsx from 'clsx';
import { createContext, use, useId, useRef, useState } from 'react';
import type { FocusEvent, KeyboardEvent, ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { notify } from '@/lib/client/notices';
import { oneLine, tidy } from '@/lib/prep/markdown';
import { useLeaving } from '../editing/use-leaving';

const CELL = 'col-start-1 row-start-1 px-1 wrap-anywhere whitespace-pre-wrap';

const ProblemPlace = createContext<HTMLElement | null>(null);

/** Fields whose problems are told beneath them all, where a sentence has room. */
export function TypedRow({ children }: { children: ReactNode }): ReactElement {
  const [place, setPlace] = useState<HTMLElement | null>(null);
  return (
    <div className="min-w-0">
      <ProblemPlace value={place}>{children}</ProblemPlace>
      <div ref={setPlace} className="grid gap-0.5 not-empty:py-1" />
    </div>
  );
}

export interface TypedOverProps {
  label: string;
  value: string;
  /** Shown while it is blank. */
  example?: string;
  /** Stands in for the example until the field is entered: "none". */
  blank?: string;
  /** Short enough that typing should replace it whole. */
  isShort?: boolean;
  /** Shift+Enter starts a new line. */
  isProse?: boolean;
  autoFocus?: boolean;
  className?: string;
  /** Returns why it was refused, which keeps what was typed, or null. */
  onSave(text: string): string | null;
}

/** Text that is always ready to be typed over, so Tab runs through a whole stat block. */
export function TypedOver(props: TypedOverProps): ReactElement {
  const {
    label,
    value,
    example = '',
    blank = example,
    isShort,
    isProse,
    autoFocus,
    className,
    onSave,
  } = props;
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string | null>(null);
  const [isEntered, setEntered] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const place = use(ProblemPlace);
  const problemId = useId();
  const text = typed ?? value;
  const placeholder = isEntered ? example : blank;

  function settle(refusal: string | null): void {
    setProblem(refusal);
    if (!refusal) setTyped(undefined);
    // The editor has closed, and with it the place for the message.
    else if (!field.current) notify(`${label} was left as it was. ${refusal}`);
  }

  function save(): void {
    settle(text === value ? null : onSave((isProse ? tidy : oneLine)(text)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') return problem ? settle(null) : save();
    if (event.key !== 'Enter' || (isProse && event.shiftKey)) return;
    event.preventDefault();
    save();
  }

  function onFocus({ target }: FocusEvent<HTMLTextAreaElement>): void {
    setEntered(true);
    if (isShort) target.select();
  }

  const onBlur = useLeaving(() => {
    setEntered(false);
    save();
  }, text !== value);

  return (
    <span className={clsx('inline-grid max-w-full min-w-6 grid-cols-1', className)}>
      <span
        aria-hidden
        data-text={`${text || placeholder}\u200b`}
        className={clsx(CELL, 'invisible before:content-[attr(data-text)]', !text && 'italic')}
      />
      <textarea
        rows={1}
        cols={1}
        aria-label={label}
        aria-invalid={problem !== null}
        aria-describedby={problem ? problemId : undefined}
        data-saved={typed === undefined || undefined}
        ref={field}
        placeholder={placeholder}
        value={text}
        spellCheck={isProse === true}
        autoFocus={autoFocus}
        onFocus={onFocus}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
        className={clsx(
          CELL,
          'bg-ink/5 hover:bg-ink/10 focus:bg-page focus:text-ink focus:ring-amber aria-invalid:ring-red w-full min-w-0 resize-none overflow-hidden rounded-md [text-align:inherit] outline-none placeholder:font-normal placeholder:italic placeholder-shown:not-hover:not-focus:bg-transparent focus:ring-2 aria-invalid:ring-2',
        )}
      />
      {problem &&
        place &&
        createPortal(
          <p
            id={problemId}
            role="alert"
            className="text-red font-sans text-[13px] font-normal wrap-anywhere"
          >
            {problem} <span className="text-faint">Esc puts it back.</span>
          </p>,
          place,
        )}
    </span>
  );
}
