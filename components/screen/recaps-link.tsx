import clsx from 'clsx';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';

/** It fades from a TV that nobody is touching, and stays on a phone held upright. */
export function RecapsLink({ token, isIdle }: { token: string; isIdle: boolean }): ReactElement {
  return (
    <a
      href={`/screen/${token}/recaps`}
      data-theme="dark"
      className={clsx(
        'text-soft hover:text-ink flex items-center gap-[0.45em] rounded-[0.5em] bg-black/60 px-[0.8em] py-[0.7em] leading-[1.2] transition-opacity duration-500 focus-visible:opacity-100',
        isIdle && 'landscape:opacity-0',
      )}
    >
      <BookOpen aria-hidden className="size-[1.15em]" />
      Recaps
    </a>
  );
}
