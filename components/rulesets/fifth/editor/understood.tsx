import { Check, Hand, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Action } from '@/lib/rulesets/fifth/creature';
import { describeAction } from '@/lib/rulesets/fifth/describe-action';
import { printedAverages } from '@/lib/rulesets/fifth/reader';

/** What the tracker will do with an entry. */
export function Understood({ action }: { action: Action }): ReactElement {
  const reading = describeAction(action);
  const slip = printedAverages(action.text).find(({ agrees }) => !agrees);
  const Icon = reading ? Check : Hand;
  return (
    <div className="min-w-0 grow py-0.5 text-xs leading-5 wrap-anywhere">
      <p className={`flex gap-1.5 ${reading ? 'text-green' : 'text-faint'}`}>
        <Icon aria-hidden size={13} className="mt-[3px] shrink-0" />
        {reading ? `Tracker: ${reading}` : 'Left to you. The tracker shows the text.'}
      </p>
      {slip && (
        <p className="text-amber flex gap-1.5">
          <TriangleAlert aria-hidden size={13} className="mt-[3px] shrink-0" />
          In {slip.text}, the dice do not give that average. Mend it, or write the dice alone.
        </p>
      )}
    </div>
  );
}
