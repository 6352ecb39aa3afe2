import clsx from 'clsx';
import type { ReactElement } from 'react';

/** It repeats a figure that stands beside it, so screen readers skip it. */
export function HpBar({ hp, maxHp }: { hp: number; maxHp: number }): ReactElement {
  return (
    <span aria-hidden className="bg-ink/8 block h-[5px] overflow-hidden rounded-full">
      <span
        className={clsx(
          'block h-full rounded-full transition-[width]',
          hp * 2 <= maxHp ? 'bg-red' : 'bg-green',
        )}
        style={{ width: `${Math.min(100, (100 * hp) / maxHp)}%` }}
      />
    </span>
  );
}
