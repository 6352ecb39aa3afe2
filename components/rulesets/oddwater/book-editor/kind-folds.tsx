'use client';

import type { ReactElement } from 'react';
import { Input } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { RequirementRows } from '../challenges/editor/condition-rows';
import { Folds } from '../challenges/editor/folds';
import { PrizeFields } from '../challenges/editor/prize-fields';
import { prizeWords, requirementWords } from '../challenges/words';
import { storedTerms } from '../tracker/terms';
import { TermsFields } from '../tracker/terms-fields';
import { isDecided, type InteractionDraftProps } from './interaction-draft';

interface KindFoldsProps extends InteractionDraftProps {
  /** A combat's terms keep what is typed to themselves until it can be read. */
  onTermsProblem(problem: string | undefined): void;
}

/** All that its kind can do without. */
export function KindFolds({
  draft,
  onChange,
  onTermsProblem,
}: KindFoldsProps): ReactElement | null {
  const { kind, challenge, rule, victory, requirements, prize } = draft;
  if (isDecided(draft))
    return (
      <Folds
        draft={challenge}
        isInBook
        onChange={(changes) => onChange({ challenge: { ...challenge, ...changes } })}
      />
    );
  switch (kind) {
    case 'camp':
    case 'travel':
      return null;
    case 'combat':
      return (
        <>
          <TermsFields
            terms={draft.terms}
            isInBook
            onChange={({ value, problem }) => {
              onTermsProblem(problem);
              if (value) onChange({ terms: storedTerms(value) });
            }}
          />
          <Folded title="Special rule" gist={rule}>
            <Input
              aria-label="Special rule"
              placeholder="What makes this fight different. It stays in view in the tracker."
              value={rule}
              onChange={({ target }) => onChange({ rule: target.value })}
            />
          </Folded>
          <Folded title="When it is won" gist={victory}>
            <Input
              aria-label="When it is won"
              placeholder="What you tell them afterwards. It waits until the fight is won."
              value={victory}
              onChange={({ target }) => onChange({ victory: target.value })}
            />
          </Folded>
        </>
      );
    case 'passage':
      return (
        <Folded title="Requirements" gist={requirementWords(draft)}>
          <RequirementRows
            value={requirements}
            onChange={(rows) => onChange({ requirements: rows })}
          />
        </Folded>
      );
    default:
      return (
        <Folded title="Prize" gist={prizeWords(prize)} startsOpen={kind === 'discovery'}>
          <PrizeFields value={prize} onChange={(typed) => onChange({ prize: typed })} />
        </Folded>
      );
  }
}
