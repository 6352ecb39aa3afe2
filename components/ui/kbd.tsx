import type { ReactElement, ReactNode } from 'react';

/** A key shown on the control that it works. It is no part of the control's name. */
export function Kbd({ children }: { children: ReactNode }): ReactElement {
  return (
    <kbd
      aria-hidden
      className="rounded border border-current/25 px-[5px] py-px font-sans text-[11px] leading-4 font-semibold whitespace-nowrap print:hidden"
    >
      {children}
    </kbd>
  );
}
