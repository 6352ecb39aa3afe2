'use client';

import type { ReactElement } from 'react';
import { isEndOf } from '@/lib/rulesets/oddwater/atlas/book';
import { requiredAt } from '@/lib/rulesets/oddwater/expedition/progress';
import {
  choicesFrom,
  choicesIdOf,
  type Outlook,
  type Way,
} from '@/lib/rulesets/oddwater/expedition/ways';
import type { Emphasis } from './act-button';
import type { Step } from './next-step';
import { Section } from './section';
import { ShowButton } from './show-text-button';
import { FinishRow, WayRow } from './way-row';
import { closedBy } from './words';

interface WaysOnProps {
  outlook: Outlook;
  ways: readonly Way[];
  emphasisOf(step: Step): Emphasis;
  onLook(locationId: string): void;
}

export function WaysOn({ outlook, ways, emphasisOf, onLook }: WaysOnProps): ReactElement {
  const { book, run, here } = outlook;
  const isEnd = isEndOf(book, here);
  const isFork = ways.some((way) => closedBy(outlook, way).length > 0);
  const mustTake = requiredAt(run, here).find(({ kind }) => kind === 'passage');
  const hint = mustTake ? `${mustTake.name} is required` : isFork && 'Players choose';
  const choices = choicesFrom(outlook);
  const aside = (
    <span className="inline-flex flex-wrap items-center justify-end gap-x-2">
      {hint}
      {choices.length > 1 && (
        <ShowButton pointId={choicesIdOf(outlook)} title={`Show players: ${choices.join(' · ')}`}>
          Show the ways
        </ShowButton>
      )}
    </span>
  );

  return (
    <Section title="Where to go" aside={aside}>
      <div className="divide-y border-y *:py-1.5">
        {isEnd && <FinishRow outlook={outlook} emphasis={emphasisOf('finish')} />}
        {ways.map((way, place) => (
          <WayRow
            key={place}
            outlook={outlook}
            way={way}
            emphasis={emphasisOf(way)}
            hasRival={ways.some((other) => other !== way && other.to.id === way.to.id)}
            onLook={onLook}
          />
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
