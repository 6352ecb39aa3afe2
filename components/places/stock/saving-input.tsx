'use client';

import { useState, type ComponentProps, type KeyboardEvent, type ReactElement } from 'react';
import { Input } from '@/components/ui/field';

interface SavingInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  /** False refuses, having said why. What was typed then stays, marked, until Esc. */
  onSave(text: string): boolean;
}

/** It saves on Enter or on being left, so that a number typed is one edit and not one a digit. */
export function SavingInput({ value, onSave, ...rest }: SavingInputProps): ReactElement {
  const [draft, setDraft] = useState<{ text: string; over: string; isRefused?: boolean }>();
  // A roll or an undo overrules what was typed before it.
  const typed = draft?.over === value ? draft : undefined;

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
      value={typed?.text ?? value}
      aria-invalid={typed?.isRefused}
      onChange={({ target }) => setDraft({ text: target.value, over: value })}
      onBlur={save}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}
