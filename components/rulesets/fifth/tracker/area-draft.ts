import type { Reading } from '@/components/ledger/prize-draft';
import type { FoldDraft, GivenDamage } from '@/components/rulesets/tracker-panels';
import { amountProblem } from '@/lib/engine/actor/amounts';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import type { FifthCommandInput } from '@/lib/rulesets/fifth/commands';
import { abilityIn, DC_PROBLEM, dcIn } from './save-draft';

export const USUAL_ABILITY = 'dex';

export function readArea(
  { rules }: Table,
  draft: FoldDraft,
  { targetIds, amount, magical }: GivenDamage,
): Reading<Command> | null {
  if (!draft.dc && !draft.condition && !draft.onSuccess) return null;
  const dc = dcIn(draft);
  if (dc === undefined) return { problem: DC_PROBLEM };
  const condition = draft.condition || undefined;
  const isHarmless = condition !== undefined && amount.trim() === '';
  const problem = isHarmless ? null : amountProblem(rules, amount, 'damage');
  if (problem) return { problem };

  const command: FifthCommandInput = {
    type: 'area',
    targetIds,
    amount: isHarmless ? undefined : amount,
    ability: abilityIn(draft) ?? USUAL_ABILITY,
    dc,
    half: !draft.onSuccess,
    condition,
    magical,
  };
  return { value: { type: 'rules', command } };
}
