import type { FightView } from '@/components/rulesets/tracker-panels';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { activeFight } from '@/lib/engine/state/table-state';
import { readCreature } from '@/lib/rulesets/oddwater/actor-state';
import { ourCreature } from '@/lib/rulesets/oddwater/bestiary';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { creatureWith } from '@/lib/rulesets/oddwater/figures';
import { foeNumbers } from '@/lib/rulesets/oddwater/scaling';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';
import { TIERS, tierSchema, type Tier } from '@/lib/rulesets/oddwater/tiers';
import { tuningIn, type Tuning } from '@/lib/rulesets/oddwater/tuning';

/** The battle that a creature would join, unless it is a planned fight that is being looked at. */
function battleInView({ table, plannedTerms }: FightView): Tuning | undefined {
  const fight = plannedTerms ? undefined : activeFight(table.state);
  return fight && tuningIn(table, fight);
}

/** The planned fight's tier, or else that of the battle on the table, or else the Company's. */
export function tierInView(view: FightView): Tier {
  const planned = tierSchema.safeParse(view.plannedTerms?.tier).data;
  return planned ?? battleInView(view)?.tier ?? companyOf(view.table).tier;
}

export function figuresInView(
  view: FightView,
  summary: CreatureSummary,
): { maxHp: number; ac: number; at: string } {
  const creature = summary.own?.block ? readCreature(summary.own.block) : ourCreature(summary.id);
  if (!creature) return { ...summary, at: '' };
  const tier = tierInView(view);
  const figures = battleInView(view)?.figures ?? figuresOf(view.settings);
  return { ...foeNumbers(creatureWith(creature, figures), tier), at: TIERS[tier].name };
}
