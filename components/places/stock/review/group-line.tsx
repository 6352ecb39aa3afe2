'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useCreatureList } from '@/lib/client/use-library';
import { pluralOf } from '@/lib/engine/plurals';
import { sameName } from '@/lib/engine/words';
import type { Group } from '@/lib/prep/records/group';
import { useDesk } from '../../desk';
import { DoneChip } from '../done-chip';

/** "4 Goblins · 1 Wolf", after its label if that says something more, and then its note. */
export function GroupLine({ group }: { group: Group }): ReactElement {
  const { residents } = useDesk();
  const creatures = useCreatureList()?.creatures;
  const lines = group.members.map(({ name, creatureId, count }) => {
    if (!creatures && !name) return { count, name: '…' };
    const one = name || (creatures?.find(({ id }) => id === creatureId)?.name ?? 'creature');
    return { count, name: count === '1' ? one : pluralOf(one) };
  });
  const isNamedForThem = lines.some(({ name }) => sameName(group.name.slice(0, name.length), name));
  const members = lines.map(({ count, name }) => `${count} ${name}`).join(' · ');
  const isGone = residents.some((each) => each.group.id === group.id && each.isWipedOut);
  return (
    <>
      <b>{isNamedForThem ? members : group.name}</b>{' '}
      {!isNamedForThem && <span className="text-soft">{members}</span>}{' '}
      {group.isSpecial && <Chip>special</Chip>} {isGone && <DoneChip kind="group" />}
      {group.note && <span className="text-soft block">{group.note}</span>}
    </>
  );
}
