'use client';

import { useState, type ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import type { Check } from '@/lib/prep/records/check';
import { rollName, type Step } from './check-words';

const RollDialog = onDemand(async () => (await import('./roll-dialog')).RollDialog);

interface RollButtonProps {
  check: Check;
  step: Step;
  sessionId: string | undefined;
}

export function RollButton({ check, step, sessionId }: RollButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="rollable min-h-6 text-left whitespace-nowrap print:min-h-0"
      >
        {rollName(check, step)}
      </button>
      {isOpen && (
        <RollDialog
          check={check}
          step={step}
          sessionId={sessionId}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
