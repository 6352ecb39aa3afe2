import { useState, useSyncExternalStore, type SubmitEvent } from 'react';

interface FormControl {
  /** To spread on the form. */
  form: { method: 'post'; onSubmit: (event: SubmitEvent<HTMLFormElement>) => Promise<void> };
  /** True while it is being sent, and until the page's script has loaded. */
  isBusy: boolean;
  problem: string;
}

type Send = (field: (name: string) => string, form: HTMLFormElement) => Promise<void>;

const neverChanges = (): (() => void) => () => undefined;

/** Sends a form, and keeps what was typed when it is refused. */
export function useForm(send: Send): FormControl {
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState('');
  const isLoaded = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const values = new FormData(form);
    setSending(true);
    setProblem('');
    try {
      await send((name) => String(values.get(name) ?? ''), form);
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    } finally {
      setSending(false);
    }
  }

  // A form left to the browser's default would put the password in the address.
  return { form: { method: 'post', onSubmit }, isBusy: isSending || !isLoaded, problem };
}
