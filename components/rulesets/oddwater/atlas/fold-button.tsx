import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';

interface FoldButtonProps {
  name: string;
  isOpen: boolean;
  onClick(): void;
}

/** It stands where a scene has its tick. */
export function FoldButton({ name, isOpen, onClick }: FoldButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={`All of ${name}`}
      aria-expanded={isOpen}
      title={isOpen ? 'Fold it' : 'Unfold it'}
      onClick={onClick}
      className="text-faint hover:text-ink hover:bg-raised -mx-[3.5px] -my-0.5 grid size-6 shrink-0 place-content-center rounded-md print:hidden"
    >
      <ChevronRight aria-hidden size={15} className={clsx(isOpen && 'rotate-90')} />
    </button>
  );
}
