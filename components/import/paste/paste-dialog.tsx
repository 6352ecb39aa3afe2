'use client';

import type { ReactElement } from 'react';
import type { ArrivalDraft } from '@/components/table/arrival-fields';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { usePastedCreatures } from '@/lib/client/import/use-pasted-creatures';
import { formatNumber } from '@/lib/engine/words';
import type { ImportPlan } from '@/lib/formats/import/plan';
import { ImportLink } from '../import-link';
import { tally } from '../kinds';
import { Warnings } from '../warnings';
import { PastedCreatures } from './pasted-creatures';

const MOST_AT_ONCE = 12;

export interface PasteDialogProps {
  text: string;
  /** Otherwise they only go into the bestiary. */
  joinsFight?: boolean;
  /** What had been typed before the paste. */
  count?: number;
  arrival?: ArrivalDraft;
  onAdded?: (creatureId: string) => void;
  onClose: () => void;
}

function Found({ plan, ...props }: PasteDialogProps & { plan: ImportPlan }): ReactElement {
  const creatures = plan.pieces.filter(({ kind }) => kind === 'creature');
  const others = plan.pieces.filter(({ kind }) => kind !== 'creature');
  const warnings = plan.files.flatMap(({ refusal, warnings }) => [refusal ?? [], warnings].flat());
  if (creatures.length > 0 && creatures.length <= MOST_AT_ONCE) {
    const message = `Only stat blocks are taken here. The Import page would take ${tally(others)} too.`;
    return (
      <PastedCreatures
        pieces={creatures}
        warnings={others.length > 0 ? [...warnings, { message }] : warnings}
        {...props}
      />
    );
  }
  return (
    <div className="grid grid-cols-1 gap-3">
      <p role="alert">
        {creatures.length > 0
          ? `That is ${formatNumber(creatures.length)} creatures. Paste them on the Import page.`
          : 'No stat block could be read. Copy one whole, from its name to its last action.'}
      </p>
      <Warnings of={warnings} />
      <div className="justify-self-end">
        <ImportLink what="it on its own page" />
      </div>
    </div>
  );
}

export function PasteDialog(props: PasteDialogProps): ReactElement {
  const { plan, problem } = usePastedCreatures(props.text);
  return (
    <Dialog
      title={props.joinsFight ? 'Paste into the fight' : 'Paste into the bestiary'}
      width="wide"
      onClose={props.onClose}
    >
      {plan && <Found plan={plan} {...props} />}
      {!plan && !problem && (
        // It takes the focus from Close, which an early Enter would press.
        <p role="status" tabIndex={0} className="text-soft animate-pulse outline-none">
          Reading the stat block…
        </p>
      )}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
