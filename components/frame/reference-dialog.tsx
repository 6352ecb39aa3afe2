'use client';

import { useEffect, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { DiceText } from '@/components/table/rollable';
import { Dialog } from '@/components/ui/dialog';
import { useStore } from '@/lib/client/store';
import { lookedUp, useReference, type Sought } from '@/lib/client/use-reference';
import type { ReferenceEntry } from '@/lib/formats/search';

/** Past this many characters, a narrow dialog would have to be scrolled on a laptop. */
const LONG = 1000;

function close(): void {
  lookedUp.set(null);
}

function Paragraphs({ entry }: { entry: ReferenceEntry }): ReactElement[] {
  return entry.text.split('\n').map((paragraph, index) => (
    <p key={index}>
      <DiceText text={paragraph} label={entry.name} />
    </p>
  ));
}

function OpenEntry({ sought }: { sought: Sought }): ReactElement {
  const { ReferenceText = Paragraphs } = usePanels();
  const { data: entry, error } = useReference(sought);
  return (
    <Dialog
      title={sought.name}
      description={entry?.line || sought.kind}
      width={entry && entry.text.length > LONG ? 'wide' : 'usual'}
      onClose={close}
    >
      {/* It takes the focus, so that a second Enter does not roll the first dice in it. */}
      <div tabIndex={0} className="grid gap-2.5 text-[15px] leading-relaxed outline-none!">
        {entry ? <ReferenceText entry={entry} /> : <p>{error?.message ?? 'Looking it up…'}</p>}
      </div>
    </Dialog>
  );
}

/** A spell or a rule, over whatever page the GM is on. */
export function ReferenceDialog(): ReactElement | null {
  const sought = useStore(lookedUp);
  // It must not be waiting in the next campaign that is opened.
  useEffect(() => close, []);
  return sought && <OpenEntry sought={sought} />;
}
