'use client';

import type { ReactElement } from 'react';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { capitalised } from '@/lib/engine/words';
import type { Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { namesOf } from '@/lib/rulesets/oddwater/expedition/progress';
import { nameApart } from '../expedition/words';
import type { InteractionDraftProps } from './interaction-draft';

/** "After Toads · brings about “The lock is open”", or nothing at all. */
export function orderWords({ interactions }: Location, { after, story }: Interaction): string {
  const earlier = namesOf(interactions.filter(({ id }) => after.includes(id)));
  const parts = [earlier && `after ${earlier}`, story && `brings about “${story}”`];
  return capitalised(parts.filter(Boolean).join(' · '));
}

export function OrderFields({
  location,
  draft,
  onChange,
}: InteractionDraftProps & { location: Location }): ReactElement {
  const { after, story } = draft;
  // Travel is settled by leaving, so nothing can wait for it.
  const others = location.interactions.filter(
    ({ id, kind }) => id !== draft.id && kind !== 'travel',
  );
  const isLost = (id: string): boolean => location.interactions.every((each) => each.id !== id);

  function toggle(id: string, waits: boolean): void {
    const rest = after.filter((each) => each !== id);
    onChange({ after: waits ? [...rest, id] : rest });
  }

  const choices = [
    ...others.map((each) => ({ id: each.id, name: nameApart(location, each) })),
    ...after.filter(isLost).map((id) => ({ id, name: 'Something that is gone' })),
  ];
  return (
    <Folded title="Order and story" gist={orderWords(location, draft)}>
      {choices.length > 0 && (
        <fieldset className="flex min-w-0 flex-wrap gap-x-5 wrap-anywhere">
          <legend className="label mb-1">Comes after</legend>
          {choices.map(({ id, name }) => (
            <Checkbox
              key={id}
              checked={after.includes(id)}
              onChange={({ target }) => toggle(id, target.checked)}
            >
              {name}
            </Checkbox>
          ))}
        </fieldset>
      )}
      <Field
        label="Brings about"
        hint="The run remembers it once this has gone well. A requirement can ask for it, under “In the story”."
      >
        <Input
          placeholder="The sluice is open"
          value={story}
          onChange={({ target }) => onChange({ story: target.value })}
        />
      </Field>
    </Folded>
  );
}
