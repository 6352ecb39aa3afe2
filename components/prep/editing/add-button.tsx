import { Plus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

/** A quiet way to add something. */
export function AddButton({ children, ...rest }: ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      className="text-faint hover:bg-raised hover:text-ink inline-flex h-6 shrink-0 items-center gap-1 rounded-md px-1.5 font-sans text-xs font-medium print:hidden"
      {...rest}
    >
      <Plus aria-hidden size={13} />
      {children}
    </button>
  );
}

interface InvitationProps extends ComponentProps<'button'> {
  action: string;
  /** What belongs here, with an example. */
  children: string;
}

/** Stands in an empty slot. */
export function Invitation({ action, children, ...rest }: InvitationProps): ReactElement {
  return (
    <button
      type="button"
      className="hover:border-faint hover:bg-panel grid w-full grid-cols-[auto_1fr] items-center gap-x-2 rounded-[10px] border border-dashed px-3.5 py-2.5 text-left text-sm print:hidden"
      {...rest}
    >
      <Plus aria-hidden size={15} className="text-amber" />
      <span className="font-medium">{action}</span>{' '}
      <span className="text-faint col-start-2 text-[13px]">{children}</span>
    </button>
  );
}
