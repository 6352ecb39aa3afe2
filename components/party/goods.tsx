'use client';

import { BookOpen, Coins, Divide, Flame, HandCoins, Plus, Tag, TrendingDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Deed } from '@/components/ledger/entries/deed';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';

interface CoinMenuProps {
  holder: string;
  className: string;
  onDeed(deed: Deed): void;
}

/** Someone's coin, which opens what can be done with it. */
export function CoinMenu({ holder, className, onDeed }: CoinMenuProps): ReactElement {
  const { state, rules } = useTable();
  const coin = balanceOf(state.party, holder, 'coin');
  const isAlone = state.party.heroes.length === 0;
  const { heroesHoldGoods } = rules.economy;
  const title = heroesHoldGoods ? 'Give, spend or add coin' : 'Spend or add coin';
  const trigger = (
    <button type="button" title={title} className={className}>
      {formatCoins(coin, rules.coins)}
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={Coins} disabled={!coin} onSelect={() => onDeed({ kind: 'spend', holder })}>
        Spend or buy
      </MenuItem>
      {heroesHoldGoods && (
        <MenuItem
          icon={HandCoins}
          disabled={!coin || isAlone}
          onSelect={() => onDeed({ kind: 'give', holder })}
        >
          Give
        </MenuItem>
      )}
      {heroesHoldGoods && holder === PURSE && (
        <MenuItem
          icon={Divide}
          disabled={!coin || isAlone}
          onSelect={() => onDeed({ kind: 'split' })}
        >
          Split
        </MenuItem>
      )}
      <MenuItem icon={TrendingDown} onSelect={() => onDeed({ kind: 'lose', holder })}>
        Record a loss
      </MenuItem>
      <MenuDivider />
      <MenuItem icon={Plus} onSelect={() => onDeed({ kind: 'gain', holder })}>
        Add coin or items
      </MenuItem>
      <MenuItem icon={BookOpen} onSelect={() => onDeed({ kind: 'opening', holder })}>
        Opening balance
      </MenuItem>
    </Menu>
  );
}

const ITEM_DEEDS = [
  { kind: 'use', label: 'Use up', icon: Flame },
  { kind: 'give', label: 'Give', icon: HandCoins },
  { kind: 'sell', label: 'Sell', icon: Tag },
  { kind: 'lose', label: 'Lose', icon: TrendingDown },
] as const;

interface ItemMenuProps {
  held: Holding;
  onDeed(deed: Deed): void;
}

export function ItemMenu({ held: { holder, item, amount }, onDeed }: ItemMenuProps): ReactElement {
  const { heroesHoldGoods } = useTable().rules.economy;
  const deeds = ITEM_DEEDS.filter(({ kind }) => heroesHoldGoods || kind !== 'give');
  const trigger = (
    <button type="button" className="hover:text-amber min-h-6 text-left wrap-anywhere">
      <span className="named">{item}</span>
      {amount > 1 && <span className="text-soft tabular-nums"> ×{formatNumber(amount)}</span>}
    </button>
  );
  return (
    <Menu trigger={trigger}>
      {deeds.map(({ kind, label, icon }) => (
        <MenuItem key={kind} icon={icon} onSelect={() => onDeed({ kind, holder, item })}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
