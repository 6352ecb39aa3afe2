import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

const TONES = {
  plain: 'bg-ink/7 text-soft',
  red: 'bg-red/12 text-red',
  green: 'bg-green/11 text-green',
  amber: 'bg-amber/12 text-amber',
  teal: 'bg-teal/12 text-teal',
};

export type ChipTone = keyof typeof TONES;

export function chipLook(tone: ChipTone = 'plain'): string {
  return clsx(
    'inline-flex items-center gap-1 rounded-full px-2 py-px text-xs leading-[18px] font-normal whitespace-nowrap',
    TONES[tone],
  );
}

export function Chip({
  tone,
  className,
  ...rest
}: ComponentProps<'span'> & { tone?: ChipTone }): ReactElement {
  return <span className={clsx(chipLook(tone), className)} {...rest} />;
}
