'use client';

import {
  Armchair,
  BookOpen,
  Ellipsis,
  HeartPulse,
  Pencil,
  Plus,
  Skull,
  SlidersHorizontal,
  UserCheck,
  UserMinus,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Deed } from '@/components/ledger/entries/deed';
import { usePanels } from '@/components/rulesets/use-panels';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import { hasRoomFor } from '@/lib/engine/party/active-limit';
import type { Hero } from '@/lib/engine/state/party';

export type HeroTask = 'edit' | 'damage' | 'heal' | 'condition' | 'set';

export interface HeroProps {
  hero: Hero;
  onTask(task: HeroTask): void;
  onDeed(deed: Deed): void;
}

export function HeroMenu({ hero, onTask, onDeed }: HeroProps): ReactElement {
  const send = useSend();
  const table = useTable();
  const { settings } = useCampaign();
  const { MakeRoom } = usePanels();
  const [isMakingRoom, setMakingRoom] = useState(false);
  const { heroesHoldGoods } = table.rules.economy;
  const { id: heroId, name, inReserve, fallen } = hero;

  async function remove(): Promise<void> {
    const { ok } = await send({ type: 'hero.remove', heroId });
    const goods = heroesHoldGoods ? ' Any coin and items went to the party.' : '';
    if (ok) notify(`${name} has left.${goods} Ctrl+Z undoes it.`, 'done');
  }

  function toggleReserve(): void {
    if (inReserve && MakeRoom && !hasRoomFor({ ...table, settings }, hero)) setMakingRoom(true);
    else void send({ type: 'hero.edit', heroId, changes: { inReserve: !inReserve } });
  }

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} />}>
        <MenuItem icon={Pencil} onSelect={() => onTask('edit')}>
          Edit, or level up
        </MenuItem>
        <MenuItem icon={SlidersHorizontal} onSelect={() => onTask('set')}>
          Set by hand
        </MenuItem>
        <MenuItem icon={Plus} onSelect={() => onDeed({ kind: 'gain', holder: heroId })}>
          {heroesHoldGoods ? 'Add XP, coin or items' : 'Add XP'}
        </MenuItem>
        <MenuItem icon={BookOpen} onSelect={() => onDeed({ kind: 'opening', holder: heroId })}>
          Opening balance
        </MenuItem>
        <MenuDivider />
        <MenuItem icon={inReserve ? UserCheck : Armchair} onSelect={toggleReserve}>
          {inReserve ? 'Make active' : 'Put in reserve'}
        </MenuItem>
        <MenuItem
          icon={fallen ? HeartPulse : Skull}
          onSelect={() => send({ type: 'hero.edit', heroId, changes: { fallen: !fallen } })}
        >
          {fallen ? 'Bring back to life' : 'Mark as fallen'}
        </MenuItem>
        <MenuItem icon={UserMinus} danger onSelect={remove}>
          Remove from the party
        </MenuItem>
      </Menu>
      {isMakingRoom && MakeRoom && <MakeRoom hero={hero} onClose={() => setMakingRoom(false)} />}
    </>
  );
}
