import type { ReactElement, ReactNode } from 'react';

/** A dialog's buttons, which stay in view while a long table or list scrolls. */
export function DialogFoot({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="bg-panel sticky -bottom-5 z-10 -mx-5 -mb-5 flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">
      {children}
    </div>
  );
}
