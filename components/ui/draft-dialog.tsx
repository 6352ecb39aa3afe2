'use client';

import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type FormEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type * as z from 'zod';
import { joined } from '@/lib/engine/words';
import { Button } from './button';
import { Dialog } from './dialog';
import { faultyField, goToField, markField } from './faulty-field';
import { Problem } from './field';
import { UnreadFields, useSaveAfterReading } from './unread';
import { useBackAsEscape } from './use-back-as-escape';
import { useUnloadWarning } from './use-unload-warning';

type Closing = 'submitted' | 'left';

interface DraftDialogProps<Value> {
  /** What is being edited: "fight". */
  noun: string;
  isNew: boolean;
  draft: unknown;
  schema: z.ZodType<Value>;
  /** Says which part of the form a fault is in, in the words of its labels, if its message does not. */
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
  const [refused, setRefused] = useState<{ how: Closing }>();
  const form = useRef<HTMLFormElement>(null);
  const isChanged = JSON.stringify(draft) !== untouched;
  const result = schema.safeParse(draft);
  const fault = refused && result.error?.issues[0];
  const place = (fault && placeOf(fault.path)) ?? '';
  const problem = fault && joined([place, fault.message], ': ');

  const [unread, close] = useSaveAfterReading((how: Closing) => {
    if (how === 'left' && !isChanged) return onClose();
    if (!result.success) return setRefused({ how });
    if ((isNew || isChanged) && onSave(result.data) === false) return;
    onClose();
  });
  const leave = (): void => close('left');
  useUnloadWarning(isChanged);
  useBackAsEscape(leave);

  const findField = useEffectEvent(() =>
    fault && form.current ? faultyField(form.current, place, fault.path.join() === 'name') : null,
  );
  // The mark follows the fault as the GM types. The focus moves only when saving is refused.
  useEffect(() => markField(findField()), [problem]);
  useEffect(() => goToField(findField()), [refused]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // React carries events out of a portal, to any form that the editor was opened from.
    event.stopPropagation();
    close('submitted');
  }

  return (
    <Dialog title={isNew ? `New ${noun}` : `Edit the ${noun}`} width="wide" onClose={leave}>
      <form ref={form} noValidate onSubmit={submit} className="[&_*]:scroll-mb-24">
        <div className="grid grid-cols-1 gap-4">
          <UnreadFields value={unread}>{children}</UnreadFields>
        </div>
        <div className="bg-panel sticky -bottom-5 -mx-5 mt-4 -mb-5 grid gap-2 border-t px-5 py-3">
          <div className="flex flex-wrap gap-x-2 empty:hidden">
            <Problem>{problem}</Problem>
            {problem && refused.how === 'left' && (
              <p className="text-soft text-[13px]">
                Mend that to keep the {noun}, or choose Discard.
              </p>
            )}
          </div>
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
