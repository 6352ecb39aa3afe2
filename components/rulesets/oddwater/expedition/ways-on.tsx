'use client';

import type { ReactElement, ReactNode } from 'react';
import { DiceText } from '@/components/table/rollable';
import { isEndOf } from '@/lib/rulesets/oddwater/atlas/book';
import type { Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import { requiredAt } from '@/lib/rulesets/oddwater/expedition/progress';
import type { Outlook, Way } from '@/lib/rulesets/oddwater/expedition/ways';
import type { Emphasis } from './act-button';
import type { Step } from './next-step';
import { Section } from './section';
import { FinishRow, WayRow } from './way-row';
import { closedBy, nameApart } from './words';

function Told({ interaction: { name, text } }: { interaction: Interaction }): ReactNode {
  if (text === '') return null;
  return (
    <p className="font-spoken text-soft text-[13px] leading-snug wrap-anywhere">
      <DiceText text={text} label={name} />
    </p>
  );
}

interface WaysOnProps {
  outlook: Outlook;
  ways: readonly Way[];
  emphasisOf(step: Step): Emphasis;
  onLook(locationId: string): void;
}

/** Where the Company can go, with the text of each passage, and of the travel onward. */
export function WaysOn({ outlook, ways, emphasisOf, onLook }: WaysOnProps): ReactElement {
  const { book, run, here } = outlook;
  const isEnd = isEndOf(book, here);
  const isFork = ways.some((way) => closedBy(outlook, way).length > 0);
  const mustTake = requiredAt(run, here).find(({ kind }) => kind === 'passage');
  const hint = mustTake ? `${mustTake.name} is required` : isFork && 'A fork: the players choose';

  return (
    <Section title="Where to go" aside={hint}>
      {here.interactions
        .filter(({ kind }) => kind === 'travel')
        .map((travel) => (
          <div
            key={travel.id}
            role="group"
            aria-label={nameApart(here, travel)}
            className="empty:hidden"
          >
            <Told interaction={travel} />
          </div>
        ))}
      <div className="divide-y border-y *:py-1.5">
        {isEnd && <FinishRow outlook={outlook} emphasis={emphasisOf('finish')} />}
        {ways.map((way, place) => (
          <div
            key={place}
            role="group"
            aria-label={way.passage ? nameApart(here, way.passage) : `The way to ${way.to.name}`}
          >
            <WayRow
              outlook={outlook}
              way={way}
              emphasis={emphasisOf(way)}
              hasRival={ways.some((other) => other !== way && other.to.id === way.to.id)}
              onLook={onLook}
            />
            {way.passage && <Told interaction={way.passage} />}
          </div>
        ))}
        {!isEnd && ways.length === 0 && (
          <p className="text-soft">
            No way leads from here. Pick a place on the map, and overrule.
          </p>
        )}
      </div>
    </Section>
  );
}
