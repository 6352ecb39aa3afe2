import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { listOf, whoOf } from '@/lib/engine/words';
import { PERCEPTION_XP } from '@/lib/rulesets/oddwater/expedition/perception';
import type { Heard } from '@/lib/rulesets/oddwater/expedition/run';

function Said({ speaker, text }: Heard): ReactElement {
  return (
    <p>
      <b className="text-teal mr-1 text-[13px]">{speaker}</b>{' '}
      <span className="font-spoken">“{text}”</span>
    </p>
  );
}

function Perceived({ heard }: { heard: Extract<Heard, { kind: 'perception' }> }): ReactElement {
  const { passed, working, recipients } = heard;
  return (
    <>
      <p className="text-soft mt-1 text-[13px] tabular-nums first:mt-0">
        <Chip tone={passed ? 'green' : 'plain'} className="mr-1">
          Perception {passed ? 'passed' : 'failed'}
        </Chip>{' '}
        {working} ·{' '}
        {passed ? (
          <span title={listOf(recipients)}>
            {PERCEPTION_XP} XP to{' '}
            {whoOf(
              recipients.map((name) => ({ name })),
              'heroes',
            )}
          </span>
        ) : (
          'nobody notices anything'
        )}
      </p>
      {passed && <Said {...heard} />}
    </>
  );
}

/** The chatter and Perception checks of this arrival. */
export function HeardHere({ heard }: { heard: readonly Heard[] }): ReactElement {
  return (
    <section
      aria-label="Heard here"
      aria-live="polite"
      className="grid grid-cols-1 gap-0.5 wrap-anywhere empty:hidden"
    >
      {heard.map((each, place) =>
        each.kind === 'chatter' ? (
          <Said key={place} {...each} />
        ) : (
          <Perceived key={place} heard={each} />
        ),
      )}
    </section>
  );
}
