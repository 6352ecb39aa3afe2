'use client';

import type { ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import {
  costWords,
  modifierWords,
  OUTCOME_NAMES,
  prizeWords,
  requirementWords,
  scalingWords,
} from '../words';
import { ModifierRows, RequirementRows } from './condition-rows';
import type { DraftProps } from './draft';
import { OutcomeFields } from './outcome-fields';
import { PrizeFields, ScalingFields } from './prize-fields';

/** All that a challenge can do without. One in a book has its run's tier. */
export function Folds(props: DraftProps & { isInBook?: boolean }): ReactElement {
  const { draft, isInBook, onChange } = props;
  return (
    <>
      <Folded
        title="Prize"
        gist={prizeWords(draft.prize)}
        startsOpen={isInBook && draft.form === 'chest'}
      >
        <PrizeFields value={draft.prize} onChange={(prize) => onChange({ prize })} />
      </Folded>
      {(['success', 'failure'] as const).map((which) => {
        const [title, outcome] = [OUTCOME_NAMES[draft.form][which], draft[which]];
        const gist = [costWords(outcome), outcome.text].filter(Boolean).join(' · ');
        return (
          title && (
            <Folded key={which} title={title} gist={gist}>
              <OutcomeFields value={outcome} onChange={(value) => onChange({ [which]: value })} />
            </Folded>
          )
        );
      })}
      <Folded title="Requirements" gist={requirementWords(draft)}>
        <RequirementRows
          value={draft.requirements}
          onChange={(requirements) => onChange({ requirements })}
        />
      </Folded>
      {draft.form === 'check' && (
        <Folded title="Modifiers" gist={modifierWords(draft)}>
          <ModifierRows value={draft.modifiers} onChange={(modifiers) => onChange({ modifiers })} />
        </Folded>
      )}
      <Folded title={isInBook ? 'Adjustments' : 'Tier and adjustments'} gist={scalingWords(draft)}>
        <ScalingFields {...props} />
      </Folded>
    </>
  );
}
