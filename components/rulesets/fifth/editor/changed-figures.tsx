import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { chipLook } from '@/components/ui/chip';
import { EVERY_FIGURE, isChanged } from '@/lib/rulesets/fifth/reskin/figures';
import { useBlock } from './editing';

/** The figures in which a reskin differs from its base, each a press from being put back. */
export function ChangedFigures(): ReactNode {
  const { block, bases, changes, isReskin, change } = useBlock();
  const changed = EVERY_FIGURE.filter((figure) => isChanged(changes, figure));
  if (!isReskin || changed.length === 0) return null;

  return (
    <div
      role="group"
      aria-label="Changed figures"
      className="mt-2 flex flex-wrap items-center gap-1.5"
    >
      <span className="label w-[5.5rem]">Put back</span>
      {changed.map((figure) => (
        <button
          key={figure.label}
          type="button"
          onClick={() => change(`putting back ${block.name}: ${figure.label}`, figure.putBack)}
          className={`${chipLook()} hover:text-ink h-6 max-w-64`}
        >
          <Undo2 aria-hidden size={12} className="shrink-0" />
          <span className="truncate">
            {figure.label}: {figure.write(bases.block) || 'none'}
          </span>
        </button>
      ))}
    </div>
  );
}
