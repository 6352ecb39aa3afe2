'use client';

import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { formatNumber } from '@/lib/engine/words';
import { ownGear } from '@/lib/rulesets/whitebox/gear/catalogue';
import type { Gear } from '@/lib/rulesets/whitebox/gear/gear';
import { GearTags } from './gear-tags';

interface Deeds {
  onBuy(gear: Gear, count: number): unknown;
  onEdit(name: string): void;
}

function GearRow({ gear, onBuy, onEdit }: Deeds & { gear: Gear }): ReactElement {
  const table = useTable();
  const { name, kind, price, lot, weight, damage, armour, tags, note } = gear;
  const buyOne = useOnePress(() => onBuy(gear, 1));
  const buyLot = useOnePress(() => onBuy(gear, lot));
  return (
    <tr className="hover:bg-raised/50 border-t *:py-1.5">
      <th scope="row" className="pl-4 text-left font-normal">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
          <b className="wrap-anywhere">{name}</b>
          {kind === 'weapon' && <span className="text-[13px]">{damage.replace('-', '−')}</span>}
          {armour > 0 && (
            <span className="text-[13px]">
              AC +{armour} [−{armour}]
            </span>
          )}
          <GearTags tags={tags} />
          {ownGear(table, name) && <Chip tone="amber">Yours</Chip>}
        </div>
        {note && <p className="text-soft text-xs wrap-anywhere">{note}</p>}
      </th>
      <td className="px-2 text-right">{formatNumber(weight)}</td>
      <td className="px-2 text-right whitespace-nowrap">
        {price === null ? '–' : formatCoins(price, table.rules.coins)}
      </td>
      <td className="pr-2">
        <div className="flex justify-end gap-1">
          {price !== null && lot > 1 && (
            <Button aria-label={`Buy ${lot} × ${name}`} {...buyLot}>
              Buy {lot}
            </Button>
          )}
          {price !== null && (
            <Button aria-label={`Buy ${name}`} {...buyOne}>
              Buy
            </Button>
          )}
          <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => onEdit(name)} />
        </div>
      </td>
    </tr>
  );
}

export function GearTable({
  title,
  list,
  ...deeds
}: Deeds & { title: string; list: Gear[] }): ReactElement | null {
  if (list.length === 0) return null;
  return (
    <div className="card p-0">
      <table aria-label={title} className="w-full tabular-nums">
        <thead>
          <tr className="*:py-2">
            <th className="label pl-4 text-left">{title}</th>
            <th className="label w-16 px-2 text-right">Weight</th>
            <th className="label w-20 px-2 text-right">Price</th>
            <th className="w-px">
              <span className="sr-only">Buy or edit</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {list.map((gear) => (
            <GearRow key={gear.name} gear={gear} {...deeds} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
