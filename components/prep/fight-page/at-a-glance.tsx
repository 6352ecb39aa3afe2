'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { DifficultyChip, OutlookRow } from '../fights/difficulty-chip';
import { FightProgress, StartButton } from '../fights/fight-controls';
import { useOutlook } from '../fights/use-outlook';
import { MarginMark } from '../readiness/margin-mark';
import { BriefingText } from './briefing-text';
import { PageSlot, SlotProse } from './page-slot';

/** The page has no name of its own. This one is for the one-sheet's line and the tracker. */
function LineName({ fight }: { fight: PlannedFight }): ReactElement {
  const { edit } = usePrepActions();
  return (
    <Editable
      label="Edit its name on the one-sheet"
      className="font-semibold has-[textarea]:grow"
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[{ key: 'name', label: 'Name on the one-sheet', value: fight.name }]}
          onSave={(values) => edit(`renaming ${fight.name}`, [changed(fight, values)])}
        />
      )}
    >
      {fight.name}
    </Editable>
  );
}

interface AtAGlanceProps {
  fight: PlannedFight;
  sessionId: string | undefined;
  /** The page's two columns, for the slot to line up with. */
  columns: string;
}

export function AtAGlance({ fight, sessionId, columns }: AtAGlanceProps): ReactElement {
  const { TermsNote, ways } = usePanels();
  const { partySize, outlooks, opening } = useOutlook(fight);
  const hasFoes = outlooks.some(({ foes }) => foes > 0);

  return (
    <PageSlot slot="glance">
      <MarginMark recordId={fight.id} />
      <div className={columns}>
        <div className="min-w-0 space-y-2.5">
          <BriefingText fight={fight} line="rule" />
          <SlotProse fight={fight} slot="glance" />
        </div>
        <div className="min-w-0 space-y-2">
          <div className="flex flex-wrap items-center gap-1.5">
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">
              <LineName fight={fight} />
              <DifficultyChip outlooks={outlooks} opening={opening} />
              <FightProgress fight={fight} />
            </div>
            <StartButton fight={fight} sessionId={sessionId} isNext />
          </div>
          {hasFoes && <OutlookRow outlooks={outlooks} />}
          {ways.ratesFights && partySize === 0 && (
            <p className="text-soft text-[13px]">With heroes present, the difficulty shows here.</p>
          )}
          {TermsNote && <TermsNote terms={fight.terms ?? {}} />}
        </div>
      </div>
    </PageSlot>
  );
}
