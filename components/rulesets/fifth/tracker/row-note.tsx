import { PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { isOut, type Actor } from '@/lib/engine/actors';
import { deathSavesOf } from '@/lib/rulesets/fifth/combat/dying';
import { REACTION } from '@/lib/rulesets/fifth/counters';
import { memoryOf } from '@/lib/rulesets/fifth/memory';

export function RowNote({ actor }: { actor: Actor }): ReactElement | null {
  const { shape, vitals, combatant } = actor;
  const saves = deathSavesOf(actor);
  if (isOut(actor)) return null;
  return (
    <>
      {shape && (
        <Chip tone="green" title={`${vitals.shape?.ownHp} HP of their own`}>
          <PawPrint aria-hidden size={11} />
          {shape.name}
        </Chip>
      )}
      {saves && saves.successes + saves.failures > 0 && (
        <Chip tone="red" title="Death saves">
          {saves.successes} made, {saves.failures} failed
        </Chip>
      )}
      {combatant?.kind === 'creature' && combatant.summoned && <Chip>Summoned</Chip>}
      {memoryOf(actor).spent?.[REACTION] && <Chip>Reacted</Chip>}
    </>
  );
}
