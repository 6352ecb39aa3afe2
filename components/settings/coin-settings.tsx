'use client';

import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Input, Problem } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { NumberInput } from '@/components/ui/number-input';
import { useSettings } from '@/lib/client/use-settings';
import { PLAIN_COINS, settingsSchema, type HoardCoin } from '@/lib/prep/campaign';
import { isSame } from '@/lib/prep/change';
import { useListDraft } from './use-list-draft';

/** The names are Fellhold's. It gives no rates, so these are ours. */
const FELLHOLD_COINS: HoardCoin[] = [
  { name: 'gold Marks', count: 1, gold: 1 },
  { name: 'silver pennings', count: 10, gold: 1 },
  { name: 'copper Skillings', count: 100, gold: 1 },
];

interface CoinDraft {
  name: string;
  count: number | null;
  gold: number | null;
}

/** The coins that new hoards are made up in. */
export function CoinSettings(): ReactElement {
  const { settings, change } = useSettings();
  const draft = useListDraft<CoinDraft, HoardCoin>(
    settings.hoardCoins,
    settingsSchema.shape.hoardCoins,
    (hoardCoins) => change({ hoardCoins }),
  );
  const { rows: coins, problem, keep } = draft;

  function row(coin: CoinDraft, place: number): ReactElement {
    const label = `Coin ${place + 1}`;
    const type = (fields: Partial<CoinDraft>): void =>
      draft.type(coins.with(place, { ...coin, ...fields }));
    return (
      <div key={place} className="text-soft flex items-center gap-1.5">
        <NumberInput
          aria-label={`${label}: how many`}
          value={coin.count}
          onChange={(count) => type({ count })}
          className="w-16"
        />
        <Input
          aria-label={`${label}: name`}
          placeholder="platinum crowns"
          autoFocus={coin.name === ''}
          value={coin.name}
          onChange={({ target }) => type({ name: target.value })}
          className="w-0 grow"
        />
        =
        <NumberInput
          aria-label={`${label}: worth in gold`}
          value={coin.gold}
          onChange={(gold) => type({ gold })}
          className="w-16"
        />
        gold
        <IconButton
          icon={X}
          label={`Remove coin ${place + 1}`}
          onClick={() => keep(coins.toSpliced(place, 1))}
        />
      </div>
    );
  }

  return (
    <Folded title="Coins in hoards" gist={settings.hoardCoins.map(({ name }) => name).join(', ')}>
      <div {...draft.keepsOnLeaving} className="grid grid-cols-1 gap-1.5">
        {coins.map(row)}
      </div>
      <div className="flex flex-wrap gap-2">
        <Button icon={Plus} onClick={() => draft.type([...coins, { name: '', count: 1, gold: 1 }])}>
          Add a coin
        </Button>
        <Button disabled={isSame(coins, FELLHOLD_COINS)} onClick={() => keep(FELLHOLD_COINS)}>
          Use Fellhold’s
        </Button>
        <Button disabled={isSame(coins, PLAIN_COINS)} onClick={() => keep(PLAIN_COINS)}>
          Use plain coins
        </Button>
      </div>
      <Problem>{problem}</Problem>
      <p className="text-faint text-xs">
        New hoards are made up in these. Those that exist keep their coins and their worth.
      </p>
    </Folded>
  );
}
