'use client';

import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFightPanels } from '@/components/rulesets/use-panels';
import { ConditionChips } from '@/components/table/condition-chips';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { plightOf, type Actor } from '@/lib/engine/actors';

/** All that sets a combatant apart just now, as chips. */
export function Badges({ actor, isBrief }: { actor: Actor; isBrief?: boolean }): ReactElement {
  const { rules } = useCampaign();
  const { RowNote } = useFightPanels();
  const { combatant, hero } = actor;
  const plight = plightOf(actor, rules);
  const alias = combatant?.kind === 'creature' ? combatant.alias : '';
  const hasChangedSides = combatant?.side === (hero ? 'foes' : 'party');
  return (
    <>
      {plight && <Chip tone={hero ? 'red' : 'plain'}>{plight}</Chip>}
      {RowNote && <RowNote actor={actor} />}
      {hasChangedSides && (
        <Chip tone={hero ? 'red' : 'green'}>{hero ? 'With the foes' : 'Ally'}</Chip>
      )}
      {combatant?.visibility !== 'shown' && (
        <Chip>
          <EyeOff aria-hidden size={11} />
          {combatant?.visibility === 'hidden' ? 'Hidden' : 'Hidden until it acts'}
        </Chip>
      )}
      {alias && (
        <Chip tone="teal" className="max-w-48">
          <span className="truncate">Seen as {alias}</span>
        </Chip>
      )}
      <ConditionChips actor={actor} isBrief={isBrief} />
    </>
  );
}
