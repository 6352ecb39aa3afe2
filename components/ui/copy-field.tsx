'use client';

import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from './button';
import { Input } from './field';

/** Plain http on a LAN has no clipboard API, but the older command works there. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** A link to hand to someone, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ value: string; worked: boolean }>();
  const worked = attempt?.value === value ? attempt.worked : undefined;

  async function copy(): Promise<void> {
    if (input.current) setAttempt({ value, worked: await copyFrom(input.current) });
  }

  return (
    <div className="flex flex-wrap gap-x-2">
      <Input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.target.select()}
        className="flex-1 text-[13px]"
      />
      <Button icon={worked ? Check : Copy} onClick={copy} aria-live="polite">
        {worked ? 'Copied' : 'Copy'}
      </Button>
      {worked === false && (
        <p role="status" className="text-soft mt-1 w-full text-xs">
          This browser would not copy it. It is selected, so press Ctrl+C.
        </p>
      )}
    </div>
  );
}
