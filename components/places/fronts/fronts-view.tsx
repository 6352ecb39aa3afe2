'use client';

import { Lightbulb, Users } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { PrintButton } from '@/components/prep/page/print-button';
import { Button } from '@/components/ui/button';
import { realmOf } from '@/lib/places/fronts/realm';
import { budgetOf } from '@/lib/places/stocking/budget';
import { useDesk } from '../desk';
import { PlaceTabs } from '../site/place-tabs';
import { Toolbar } from '../site/view-parts';
import { DangerCard } from './danger-card';
import { FrontHeading } from './front-heading';
import { TurnPanel } from './turn/turn-panel';
import { useSettingUp } from './use-setting-up';

/** The open level as a front, its sections as dangers, and the site's domain turn beside them. */
export function FrontsView(): ReactElement {
  const { site, state, level, openLevel } = useDesk();
  const { suggest, suggestAll, musterAll } = useSettingUp();
  const realm = useMemo(() => realmOf(site, state), [site, state]);
  const { sections } = budgetOf(site, level, state);

  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 content-start overflow-y-auto @4xl/site:grid-cols-[minmax(0,1fr)_24.5rem] @4xl/site:grid-rows-1 print:block print:overflow-visible">
      <div className="flex min-w-0 flex-col">
        <Toolbar>
          <PlaceTabs label="Levels" places={site.levels} openId={level.id} onOpen={openLevel} />
          <span className="grow" />
          {suggestAll && (
            <Button icon={Lightbulb} title="Fills the blanks from the tags" onClick={suggestAll}>
              Suggest dangers
            </Button>
          )}
          {musterAll && (
            <Button icon={Users} onClick={musterAll}>
              Draw assets from groups
            </Button>
          )}
          <PrintButton />
        </Toolbar>
        <section
          key={level.id}
          aria-label="The front"
          className="@container relative grid min-h-0 grid-cols-1 content-start gap-2.5 px-5 pt-3 pb-6 @4xl/site:flex-1 @4xl/site:overflow-y-auto print:px-0"
        >
          <FrontHeading realm={realm} />
          {sections.map((budget) => (
            <DangerCard
              key={budget.section.id}
              budget={budget}
              realm={realm}
              onSuggest={suggest && (() => suggest([budget.section]))}
            />
          ))}
          {sections.length === 0 && (
            <p className="text-soft rounded-[10px] border border-dashed px-6 py-8 text-center">
              Each section of a level is a danger, and this level has none yet. Add its first room
              on the map.
            </p>
          )}
        </section>
      </div>
      <TurnPanel realm={realm} />
    </div>
  );
}
