'use client';

import type { ReactElement } from 'react';
import type { FoldProps } from '@/components/rulesets/tracker-panels';
import { Field, Input, Select } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { CONDITIONS } from '@/lib/rulesets/fifth/conditions';
import { shortAbilityName } from '@/lib/rulesets/fifth/terms';
import { USUAL_ABILITY } from './area-draft';
import { AbilityOptions, binderFor } from './fold-fields';
import { abilityIn } from './save-draft';

export function AreaFields(props: FoldProps): ReactElement {
  const { draft } = props;
  const bind = binderFor(props);
  const ability = abilityIn(draft) ?? USUAL_ABILITY;
  const gist = draft.dc
    ? `${shortAbilityName(ability)} DC ${draft.dc}`
    : 'ability, DC, half, condition';
  return (
    <Folded title="With a save" gist={gist}>
      <div className="grid grid-cols-2 gap-3">
        <Field label="Ability">
          <Select {...bind('ability')} value={ability}>
            <AbilityOptions />
          </Select>
        </Field>
        <Field label="DC">
          <Input inputMode="numeric" {...bind('dc')} />
        </Field>
        <Field label="A success takes">
          <Select {...bind('onSuccess')}>
            <option value="">Half</option>
            <option value="none">Nothing</option>
          </Select>
        </Field>
        <Field label="A failure leaves">
          <Select {...bind('condition')}>
            <option value="">No condition</option>
            {CONDITIONS.filter(({ harmful }) => harmful).map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
      </div>
    </Folded>
  );
}
