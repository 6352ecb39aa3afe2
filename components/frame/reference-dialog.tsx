'use client';

import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Dialog } from '@/components/ui/dialog';
import type { ReferenceEntry } from '@/lib/formats/search';

interface ReferenceDialogProps {
  entry: ReferenceEntry;
  onClose(): void;
}

/** A spell or a rule, over whatever page the GM is on. */
export function ReferenceDialog({ entry, onClose }: ReferenceDialogProps): ReactElement {
  return (
    <Dialog title={entry.name} description={entry.line || entry.kind} onClose={onClose}>
      {/* It takes the focus, so that a second Enter does not roll the first dice in it. */}
      <div tabIndex={0} className="grid gap-2.5 text-[15px] leading-relaxed outline-none!">
        {entry.text.split('\n').map((paragraph, index) => (
          <p key={index}>
            <DiceText text={paragraph} label={entry.name} />
          </p>
        ))}
      </div>
    </Dialog>
  );
}
