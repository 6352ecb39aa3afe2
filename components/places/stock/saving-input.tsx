'use client';

import {
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { Input } from '@/components/ui/field';
import { notify } from '@/lib/client/notices';

interface SavingInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  /** False refuses, having said why. What was typed then stays, marked, until Esc. */
  onSave(text: string): boolean;
}

const refused = new Set<HTMLInputElement>();

/** True if a field holds what was refused, so that a roll would not use what the GM can see. */
export function returnToRefused({ except }: { except?: string } = {}): boolean {
  const field = [...refused].find(({ name }) => name !== except);
  if (!field) return false;
  notify(`Nothing was rolled. Correct “${field.value}”, or press Esc to drop it.`);
  field.focus();
  field.select();
  return true;
}

/** It saves on Enter or on being left, so that a number typed is one edit and not one a digit. */
export function SavingInput({ value, onSave, ...rest }: SavingInputProps): ReactElement {
  const [draft, setDraft] = useState<{ text: string; over: string; isRefused?: boolean }>();
  // A roll or an undo overrules what was typed before it.
  const typed = draft?.over === value ? draft : undefined;
  const isRefused = typed?.isRefused;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const field = input.current;
    if (!isRefused || !field) return undefined;
    refused.add(field);
    return () => void refused.delete(field);
  }, [isRefused]);

  function save(): void {
    if (!typed || typed.isRefused) return;
    const isSaved = typed.text === value || onSave(typed.text.trim());
    setDraft(isSaved ? undefined : { ...typed, isRefused: true });
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter') save();
    if (key === 'Escape') setDraft(undefined);
  }

  return (
    <Input
      ref={input}
      value={typed?.text ?? value}
      aria-invalid={isRefused}
      onChange={({ target }) => setDraft({ text: target.value, over: value })}
      onBlur={save}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}
