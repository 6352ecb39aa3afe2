import clsx from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

export const inputLook =
  'bg-page text-ink min-h-8 min-w-0 rounded-[7px] border px-2.5 py-1 focus-visible:-outline-offset-1 aria-invalid:border-red aria-invalid:outline-red disabled:opacity-50';

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactElement {
  return <input autoComplete="off" className={clsx(inputLook, className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactElement {
  return <select className={clsx(inputLook, className)} {...rest} />;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A label above one control. */
export function Field({ label, hint, className, children }: FieldProps): ReactElement {
  return (
    <div className={clsx('grid min-w-0 content-start gap-1', className)}>
      <label className="grid min-w-0 gap-1">
        <span className="label">{label}</span>
        {children}
      </label>
      {hint && <p className="text-faint text-xs">{hint}</p>}
    </div>
  );
}

export function Checkbox({ children, className, ...rest }: ComponentProps<'input'>): ReactElement {
  return (
    <label className={clsx('inline-flex min-h-6 items-center gap-2', className)}>
      <input type="checkbox" className="accent-amber size-4 shrink-0" {...rest} />
      {children}
    </label>
  );
}

/** Why something was refused. It shows nothing while there is nothing to say. */
export function Problem({ children }: { children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <p role="alert" className="text-red text-[13px]">
      {children}
    </p>
  );
}
