'use client';

import clsx from 'clsx';
import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';

const PAUSE_MS = 1000;

interface CellProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  label: string;
  value: string;
  /** Why this text cannot be saved, if it cannot. A cell that has this saves only when it is left. */
  check?(text: string): string | null;
  /** False refuses, which keeps what was typed. */
  onSave(text: string): boolean;
}

/** One line of text that saves itself: on a pause, on leaving it, and as its page goes away. */
export function Cell({ label, value, check, onSave, className, ...rest }: CellProps): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const problemId = useId();
  const isTyping = draft !== null;
  useUnloadWarning(problem !== null);

  function save(): void {
    if (draft === null) return;
    const fault = check?.(draft) ?? null;
    setProblem(fault);
    if (fault === null && (draft === value || onSave(draft))) setDraft(null);
  }
  const saveLatest = useEffectEvent(save);

  useEffect(() => {
    if (draft === null || check) return;
    const timer = setTimeout(() => saveLatest(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, check]);

  useEffect(() => {
    if (!isTyping) return;
    const leave = (): void => saveLatest();
    window.addEventListener('pagehide', leave);
    return () => window.removeEventListener('pagehide', leave);
  }, [isTyping]);

  useEffect(() => () => saveLatest(), []);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && check) {
      setDraft(null);
      setProblem(null);
    } else if (event.key === 'Escape') event.currentTarget.blur();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    save();
  }

  return (
    <>
      <textarea
        rows={1}
        aria-label={label}
        aria-invalid={problem !== null}
        aria-describedby={problem ? problemId : undefined}
        data-typing={isTyping || undefined}
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value.replace(/[\r\n]+/g, ' '))}
        onBlur={save}
        onKeyDown={onKeyDown}
        className={clsx(
          'hover:bg-ink/5 focus:bg-page aria-invalid:text-red block field-sizing-content w-full resize-none rounded-md px-2 py-1.5 wrap-anywhere focus-visible:-outline-offset-1',
          className,
        )}
        {...rest}
      />
      {problem && (
        <p
          id={problemId}
          role="alert"
          className="text-red bg-panel border-red relative z-10 my-0.5 w-max max-w-96 rounded-md border px-2 py-0.5 text-[13px]"
        >
          {problem}
        </p>
      )}
    </>
  );
}
