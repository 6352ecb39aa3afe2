import type { ReactElement, ReactNode } from 'react';
import { HpBar } from '@/components/ui/hp-bar';

export interface HealthLine {
  id: string;
  name: string;
  hp: number;
  maxHp: number;
  note: ReactNode;
}

export function HealthList({ label, lines }: { label: string; lines: HealthLine[] }): ReactElement {
  return (
    <ul aria-label={label} className="card py-1!">
      {lines.map(({ id, name, hp, maxHp, note }) => (
        <li key={id} className="flex items-center gap-3 border-b py-2 last:border-0">
          <div className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-0.5">
            <b className="wrap-anywhere">{name}</b>
            {note}
          </div>
          <span className="w-20 shrink-0">
            <HpBar hp={hp} maxHp={maxHp} />
          </span>
          <span className="w-24 shrink-0 text-right whitespace-nowrap tabular-nums">
            <b>{hp}</b> <span className="text-soft">/ {maxHp} HP</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
