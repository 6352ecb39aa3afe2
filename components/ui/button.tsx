import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Kbd } from './kbd';

const TONES = {
  plain: 'bg-raised text-ink font-medium hover:border-faint',
  /** The one thing to press next. */
  go: 'bg-amber border-amber text-on-amber font-semibold hover:brightness-110',
  /** Puts something before the players. */
  show: 'border-teal/40 text-teal font-medium hover:bg-teal/10',
  quiet: 'text-soft border-transparent font-medium hover:bg-raised hover:text-ink',
  danger: 'border-red/40 text-red font-medium hover:bg-red/10',
};

export type ButtonTone = keyof typeof TONES;

/** For a link that should look like a button. */
export function buttonLook(tone: ButtonTone = 'plain'): string {
  return clsx(
    'inline-flex min-h-7 shrink-0 items-center justify-center gap-1.5 rounded-[7px] border px-[11px] py-[3px] text-[13px] whitespace-nowrap disabled:opacity-50 print:hidden',
    TONES[tone],
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  tone?: ButtonTone;
  icon?: LucideIcon;
  /** The key that does the same. */
  hotkey?: string;
}

export function Button({
  tone,
  icon: Icon,
  hotkey,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={clsx(buttonLook(tone), className)} {...rest}>
      {Icon && <Icon aria-hidden size={14} />}
      {children}
      {hotkey && <Kbd>{hotkey}</Kbd>}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        'text-soft hover:bg-raised hover:text-ink inline-grid size-7 shrink-0 place-content-center rounded-[7px] disabled:opacity-40 print:hidden',
        className,
      )}
      {...rest}
    >
      <Icon aria-hidden size={15} />
    </button>
  );
}
