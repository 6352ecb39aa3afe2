'use client';

import { Sparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Loading } from '@/components/ui/page';
import { slotsDue, standingOf, type Slot } from '@/lib/places/stocking/section-tables';
import { tagsOf } from '@/lib/places/stocking/tags';
import type { PrepIndex } from '@/lib/prep/records';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../../desk';
import { PlaceTabs } from '../../site/place-tabs';
import { Scrolling } from '../../site/view-parts';
import { StepHead } from '../step-parts';
import { TagChips } from '../tags/tag-chips';
import { SlotList } from './slot-list';
import { SlotTable } from './slot-table';
import { useTableActions } from './use-table-actions';

export function TablesStep({ prep, section }: { prep: PrepIndex; section: Section }): ReactElement {
  const { site, level, openSection } = useDesk();
  const actions = useTableActions(section);
  const [slot, setSlot] = useState<Slot>('monsters');
  if (!actions) return <Loading what="the tables" />;

  const shelf = { site, prep };
  const sections = site.sectionsOn(level.id);
  const due = sections.filter((each) => slotsDue(shelf, each).length > 0);
  const isStale = due.some((each) =>
    slotsDue(shelf, each).some((one) => standingOf(shelf, each, one) === 'stale'),
  );
  return (
    <Scrolling label="Tables" className="pt-4">
      <div className="grid grid-cols-1 gap-3">
        <StepHead title="What might be found here?" next="specials">
          Each section rolls on four tables. Starters follow its tags until you edit them, and are
          then yours.
        </StepHead>
        <div className="flex min-h-9 flex-wrap items-center gap-x-3 gap-y-1 border-b pb-2">
          {sections.length > 1 && (
            <PlaceTabs
              label="Sections"
              places={sections}
              openId={section.id}
              onOpen={openSection}
            />
          )}
          <TagChips tags={tagsOf(level, section)} />
          {(isStale || (due.length > 0 && sections.length > 1)) && (
            <Button
              icon={Sparkles}
              onClick={() => actions.makeStarters(due, (each) => slotsDue(shelf, each))}
              className="ml-auto"
            >
              {isStale ? 'Bring the starters up to date' : 'Make starters for every section'}
            </Button>
          )}
        </div>
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 @4xl:grid-cols-[11.5rem_minmax(0,1fr)]">
          <SlotList prep={prep} section={section} open={slot} onOpen={setSlot} />
          <SlotTable prep={prep} section={section} slot={slot} actions={actions} />
        </div>
      </div>
    </Scrolling>
  );
}
