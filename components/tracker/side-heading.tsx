import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { SideHeading } from './order-lines';

export function SideHeadingRow({ name, standing, yetToAct }: SideHeading): ReactElement {
  const isUp = yetToAct !== null;
  return (
    <p className="flex h-7 items-end gap-2.5 px-2 pb-1 text-[13px] leading-none tabular-nums">
      <b className={clsx('label', isUp && 'text-amber!')}>{name}</b>
      <span className="text-soft">{standing} standing</span>
      {isUp && (
        <span className="text-amber ml-auto">
          {yetToAct > 0 ? `${yetToAct} yet to act` : 'All have acted'}
        </span>
      )}
    </p>
  );
}
