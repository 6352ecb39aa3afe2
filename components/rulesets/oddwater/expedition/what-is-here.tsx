'use client';

import type { ReactElement } from 'react';
import { useTonight } from '@/lib/client/use-tonight';
import { namesOf, progressOf, requiredAt } from '@/lib/rulesets/oddwater/expedition/progress';
import type { Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import type { Emphasis } from './act-button';
import { InteractionLine } from './interaction-line';
import { playedAt, type Step } from './next-step';
import { Section } from './section';

interface WhatIsHereProps {
  outlook: Outlook;
  emphasisOf(step: Step): Emphasis;
}

export function WhatIsHere({ outlook, emphasisOf }: WhatIsHereProps): ReactElement {
  const sessionId = useTonight()?.id;
  const { book, run, here } = outlook;
  const [played, required] = [playedAt(here), requiredAt(run, here)];
  const open = played.filter((each) => progressOf(run, here, each) === 'open');
  const gist = (
    <>
      {open.length === 0 ? 'None open' : `${open.length} of ${played.length} open`} ·{' '}
      {required.length > 0 ? (
        <span className="text-amber">Required: {namesOf(required)}</span>
      ) : (
        'nothing required'
      )}
    </>
  );
  return (
    <Section title="What is here" aside={played.length > 0 && gist}>
      {played.map((interaction) => (
        <InteractionLine
          key={interaction.id}
          book={book}
          location={here}
          interaction={interaction}
          sessionId={sessionId}
          emphasis={emphasisOf(interaction)}
        />
      ))}
      {played.length === 0 && <p className="text-soft">Nothing to play here.</p>}
    </Section>
  );
}

/** The words of the passages and the travel onward, for reading out as the Company leaves. */
export function OnLeaving({ outlook: { book, here } }: { outlook: Outlook }): ReactElement | null {
  const played = playedAt(here);
  const exits = here.interactions.filter((each) => !played.includes(each));
  if (exits.length === 0) return null;
  return (
    <Section title="On leaving">
      {exits.map((interaction) => (
        <InteractionLine
          key={interaction.id}
          book={book}
          location={here}
          interaction={interaction}
          isPreview
        />
      ))}
    </Section>
  );
}
