import { Fragment, type ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import type { Npc } from '@/lib/prep/records/npc';

/** In the order of the one-line card. Those that do not explain themselves are named on it. */
export const TRAITS = [
  { key: 'role', example: 'miller', isNamed: false },
  { key: 'manner', example: 'wary', isNamed: false },
  { key: 'tell', example: 'counts under his breath', isNamed: false },
  { key: 'wants', example: 'the wheel stopped', isNamed: true },
  { key: 'has', example: 'the sluice key', isNamed: true },
  { key: 'grievance', example: 'for an antagonist', isNamed: true },
] as const;

export function NpcTraits({ npc }: { npc: Npc }): ReactElement {
  return (
    <span className="text-soft">
      {npc.alias && <span className="text-teal">known as {npc.alias} </span>}
      {TRAITS.filter(({ key }) => npc[key]).map(({ key, isNamed }, index) => (
        <Fragment key={key}>
          {index > 0 && '\u00A0· '}
          {isNamed && <span className="text-ink">{key}&nbsp;</span>}
          <DiceText text={npc[key]} label={npc.name} />
        </Fragment>
      ))}
    </span>
  );
}
