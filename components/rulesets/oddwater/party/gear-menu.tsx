'use client';

import { Archive, Shield, Sword } from 'lucide-react';
import type { ReactElement } from 'react';
import { order, useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { listOf, sameName } from '@/lib/engine/words';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import { stockOf } from '@/lib/rulesets/oddwater/company';
import { named } from '@/lib/rulesets/oddwater/house';
import { bearersOf } from '@/lib/rulesets/oddwater/town/gear';
import { bonusWords, misfitWords, type GearSlot } from './gear-words';

const ICONS = { weapon: Sword, armour: Shield };

/** What a hero bears in one slot, which opens what else the Company has for it. */
export function GearMenu({ hero, slot }: { hero: Hero; slot: GearSlot }): ReactElement {
  const table = useTable();
  const send = useSend();
  const { gear: catalogue } = useHouse();
  const sheet = readSheet(hero.sheet);
  const borne = sheet[slot];
  const misfit = borne && misfitWords(borne, sheet);
  const Icon = ICONS[slot];
  const others = Object.entries(catalogue).filter(
    ([, gear]) =>
      gear.slot === slot &&
      stockOf(table, gear.name) > 0 &&
      !sameName(gear.name, borne?.name ?? ''),
  );

  function equip(gearId: string | null): void {
    void send(order({ type: 'equip', heroId: hero.id, slot, gearId }));
  }

  const trigger = (
    <button type="button" title={`Change ${slot}`} className="hover:text-amber min-h-6 text-left">
      <Icon aria-hidden size={13} className="text-faint mr-1.5 inline align-[-2px]" />
      <span className="named wrap-anywhere">{borne?.name ?? `Starter ${slot}`}</span>{' '}
      {borne && (
        <span className={misfit ? 'text-red' : 'text-soft'}>
          {misfit ? 'does not suit' : bonusWords(borne, slot)}
        </span>
      )}
    </button>
  );
  return (
    <Menu trigger={trigger}>
      {others.map(([gearId, gear]) => {
        const bearers = bearersOf(table, gear.name).map(({ name }) => name);
        const isTaken = stockOf(table, gear.name) <= bearers.length;
        const worth = misfitWords(gear, sheet) ?? bonusWords(gear, slot);
        return (
          <MenuItem key={gearId} icon={Icon} disabled={isTaken} onSelect={() => equip(gearId)}>
            Equip {gear.name}{' '}
            <span className="text-soft block text-xs">
              {isTaken ? `borne by ${listOf(bearers)}` : worth}
            </span>
          </MenuItem>
        );
      })}
      {borne && (
        <MenuItem icon={Archive} onSelect={() => equip(null)}>
          {/* Gear typed on a sheet is kept nowhere else. */}
          {named(catalogue, borne.name) ? `Put ${borne.name} away` : `Discard ${borne.name}`}{' '}
          <span className="text-soft block text-xs">{misfit}</span>
        </MenuItem>
      )}
      {!borne && others.length === 0 && (
        <MenuItem disabled onSelect={() => undefined}>
          The Company has found no legacy {slot} yet
        </MenuItem>
      )}
    </Menu>
  );
}
