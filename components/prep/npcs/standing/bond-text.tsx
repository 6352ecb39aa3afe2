import type { ReactElement } from 'react';
import { TIE_VERBS, type Bond } from '@/lib/prep/npcs/standing';
import type { Npc } from '@/lib/prep/records/npc';
import { RecordName } from '../../page/record-name';

/** A tie as a sentence. Each name is a link, but that of the NPC whose page it is on. */
export function BondText({ bond, npcId }: { bond: Bond; npcId?: string }): ReactElement {
  const nameOf = ({ id, name }: Npc): ReactElement => (
    <span className="text-ink">
      {id === npcId ? name : <RecordName target={id} shown={null} />}
    </span>
  );
  return (
    <p className="text-soft wrap-anywhere">
      {nameOf(bond.from)} {TIE_VERBS[bond.tie]} {nameOf(bond.to)}
    </p>
  );
}
