'use client';

import { ArrowLeft, Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { visitTo } from '@/lib/rulesets/oddwater/expedition/run';
import { wayTo, type Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import { InteractionLine } from './interaction-line';
import { PlaceText } from './place-text';
import { Reasons } from './reasons';
import { Section } from './section';
import { WayButton } from './travel-button';
import { closedBy } from './words';
import { namesOf } from '@/lib/rulesets/oddwater/expedition/progress';

interface PreviewProps {
  outlook: Outlook;
  location: Location;
  onBack(): void;
}

/** Another location, only looked at. The players see nothing of it. */
export function Preview({ outlook, location, onBack }: PreviewProps): ReactElement {
  const { book, run, here } = outlook;
  const way = wayTo(outlook, location);
  const closes = closedBy(outlook, way);
  return (
    <section
      aria-label={`Looking at ${location.name}`}
      className="border-faint grid grid-cols-1 gap-3 rounded-xl border border-dashed p-3.5"
    >
      <div className="grid grid-cols-1 gap-1">
        <div className="flex flex-wrap items-center justify-end gap-2">
          <div className="min-w-48 flex-1">
            <p className="label flex items-center gap-1.5">
              <Eye aria-hidden size={12} />
              Only looking · {visitTo(run, location.id) ? 'visited' : 'not visited'}
            </p>
            <h2 className="font-title text-[22px] leading-tight font-semibold wrap-anywhere">
              {location.name}
            </h2>
          </div>
          <WayButton way={way} />
          <Button
            tone="go"
            icon={ArrowLeft}
            hotkey="Esc"
            title={`The Company is still at ${here.name}`}
            onClick={onBack}
          >
            Back to the Company
          </Button>
        </div>
        <Reasons bars={way.bars} />
        {closes.length > 0 && (
          <p className="text-soft text-[13px]">Going there closes the way to {namesOf(closes)}.</p>
        )}
      </div>
      <PlaceText location={location} isHere={false} />
      <Section title="What is there">
        {location.interactions.map((interaction) => (
          <InteractionLine
            key={interaction.id}
            book={book}
            location={location}
            interaction={interaction}
            isPreview
          />
        ))}
        {location.interactions.length === 0 && <p className="text-soft">Nothing to play.</p>}
      </Section>
    </section>
  );
}
