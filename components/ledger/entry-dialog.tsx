'use client';

import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { usePreview } from '@/lib/client/use-preview';
import { useSend } from '@/lib/client/use-table';
import type { Command } from '@/lib/engine/commands';
import type { Reading } from './prize-draft';
import { ReceiptView } from './receipt-view';

interface EntryDialogProps {
  title: string;
  description?: ReactNode;
  /** What the form comes to. Null while nothing has been typed. */
  entry: Reading<Command> | null;
  /** The word on the button. */
  verb: string;
  /** Starts on the button, for an entry that needs nothing typed. */
  isReady?: boolean;
  /** Stands beside the buttons. */
  aside?: ReactNode;
  onClose(): void;
  children?: ReactNode;
}

/** Any change of a balance: its form, the receipt that it would write, and Enter to write it. */
export function EntryDialog(props: EntryDialogProps): ReactElement {
  const { title, description, entry, verb, isReady, aside, onClose, children } = props;
  const send = useSend();
  const command = entry?.value ?? null;
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<{ of: string; reason: string }>();
  const preview = usePreview(command);
  const asTyped = JSON.stringify(entry);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // React carries events out of a portal, to any form that this was opened from.
    event.stopPropagation();
    // A typed entry has no source to stop it paying twice, so a second Enter must not send it.
    if (isSending) return;
    if (!command) return setRefusal({ of: asTyped, reason: 'Give an amount or an item first.' });
    setSending(true);
    const result = await send(command, { quiet: true });
    if (result.ok) return onClose();
    setSending(false);
    setRefusal({ of: asTyped, reason: result.reason });
  }

  const refused = refusal?.of === asTyped ? refusal.reason : null;
  const problem = entry?.problem ?? refused ?? (isSending ? null : preview.problem);

  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-3.5 [&_*]:scroll-mb-20">
        {children}
        <section aria-label="Preview" className="bg-page min-h-16 rounded-lg px-3.5 py-2.5">
          <h3 className="label mb-0.5">Preview</h3>
          {!problem && preview.receipt && <ReceiptView receipt={preview.receipt} />}
          {(problem || !command) && <p className="text-faint">Who gets what will show here.</p>}
        </section>
        <div className="bg-panel sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">
          <div className="w-full empty:hidden">
            <Problem>{problem}</Problem>
          </div>
          <div className="flex grow">{aside}</div>
          <Button tone="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button tone="go" type="submit" hotkey="Enter" autoFocus={isReady}>
            {verb}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
