'use client';

import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import type * as z from 'zod';
import { Button } from './button';
import { Dialog } from './dialog';
import { Problem } from './field';
import { useUnloadWarning } from './use-unload-warning';

interface DraftDialogProps<Value> {
  /** What is being edited: "fight". */
  noun: string;
  isNew: boolean;
  draft: unknown;
  schema: z.ZodType<Value>;
  /** Says which part of the form a fault is in, if its message does not. */
  placeOf(path: readonly PropertyKey[]): string | undefined;
  /** Stays in view beside the buttons. */
  summary?: ReactNode;
  /** False refuses, which keeps the dialog open with what was typed. */
  onSave(value: Value): boolean | void;
  onClose(): void;
  children: ReactNode;
}

/** A record's editor. Closing it saves, and only its Discard button throws away what was typed. */
export function DraftDialog<Value>(props: DraftDialogProps<Value>): ReactElement {
  const { noun, isNew, draft, schema, placeOf, summary, onSave, onClose, children } = props;
  const [untouched] = useState(() => JSON.stringify(draft));
  const [wasRefused, setRefused] = useState(false);
  const isChanged = JSON.stringify(draft) !== untouched;
  const result = schema.safeParse(draft);
  const fault = result.error?.issues[0];
  useUnloadWarning(isChanged);

  function save(): void {
    if (!result.success) return setRefused(true);
    if ((isNew || isChanged) && onSave(result.data) === false) return;
    onClose();
  }

  function leave(): void {
    if (isChanged) save();
    else onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    // React carries events out of a portal, to any form that the editor was opened from.
    event.stopPropagation();
    save();
  }

  function problem(): string | null {
    if (!wasRefused || !fault) return null;
    const place = placeOf(fault.path);
    return place ? `${place}: ${fault.message}` : fault.message;
  }

  return (
    <Dialog title={isNew ? `New ${noun}` : `Edit the ${noun}`} width="wide" onClose={leave}>
      <form noValidate onSubmit={submit} className="[&_*]:scroll-mb-24">
        <div className="grid grid-cols-1 gap-4">{children}</div>
        <div className="bg-panel sticky -bottom-5 -mx-5 mt-4 -mb-5 grid gap-2 border-t px-5 py-3">
          <Problem>{problem()}</Problem>
          <div className="flex flex-wrap items-center justify-end gap-2">
            <div className="min-w-0 grow">{summary}</div>
            <Button tone="quiet" onClick={onClose}>
              {isChanged ? 'Discard' : 'Cancel'}
            </Button>
            <Button tone="go" type="submit">
              {isNew ? `Add ${noun}` : 'Save'}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
