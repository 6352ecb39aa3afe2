import type { ReactNode } from 'react';

/** Unlike a key on a control, one in a sentence is read out. */
export function TipText({ text }: { text: string }): ReactNode {
  return text.split(/\[(.+?)\]/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <kbd key={index} className="text-ink font-sans font-semibold">
        {part}
      </kbd>
    ),
  );
}
