'use client';

import type { ReactElement } from 'react';
import { isEndOf } from '@/lib/rulesets/oddwater/atlas/book';
import { requiredAt } from '@/lib/rulesets/oddwater/expedition/progress';
import type { Outlook, Way } from '@/lib/rulesets/oddwater/expedition/ways';
import type { Emphasis } from './act-button';
import type { Step } from './next-step';
import { Section } from './section';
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
  const hint = mustTake ? `${mustTake.name} is required` : isFork && 'A fork: the players choose';

  return (
    <Section title="Where to go" aside={hint}>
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
