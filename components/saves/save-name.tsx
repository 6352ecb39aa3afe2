'use client';

import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { MAX_SAVE_NAME } from '@/lib/formats/saves';

interface SaveNameProps {
  name: string;
  /** It starts out selected, to be typed over. */
  autoFocus: boolean;
  onRename: (name: string) => Promise<unknown>;
}

/** A heading that can be typed over. Enter keeps what is typed, and so does leaving it. */
export function SaveName({ name, autoFocus, onRename }: SaveNameProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);

  async function keep(): Promise<void> {
    const wanted = typed?.trim();
    if (wanted && wanted !== name) await onRename(wanted);
    setTyped((latest) => (latest === typed ? null : latest));
  }

  // Escape shuts the dialog before the field hears of it.
  const keepOnClosing = useEffectEvent(keep);
  useEffect(() => () => void keepOnClosing(), []);

  return (
    <input
      aria-label="Name"
      title={name}
      autoComplete="off"
      autoFocus={autoFocus}
      value={typed ?? name}
      maxLength={MAX_SAVE_NAME}
      className="hover:border-line focus:bg-page -ml-1.5 h-7 min-w-0 flex-1 rounded-md border border-transparent px-1.5 font-semibold text-ellipsis focus-visible:-outline-offset-1"
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => void keep()}
      onKeyDown={({ key }) => key === 'Enter' && void keep()}
    />
  );
}
