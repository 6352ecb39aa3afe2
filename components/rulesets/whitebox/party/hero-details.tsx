'use client';

import { Backpack, Minus, Plus } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Stat } from '@/components/party/stat';
import { buttonLook, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import { formatCoins } from '@/lib/engine/ledger/coins';
import type { Hero } from '@/lib/engine/state/party';
import { LOYALTY, sheetOf } from '@/lib/rulesets/whitebox/hero';
import { debtsOf } from '@/lib/rulesets/whitebox/party/wages';
import { order } from '../use-whitebox';
import { BurdenLine } from './burden-line';
import { LevelUp } from './level-up';

function Service({ hero }: { hero: Hero }): ReactElement {
  const table = useTable();
  const send = useSend();
  const { wage, loyalty } = sheetOf(hero);
  const owed = debtsOf(table).find(({ heroId }) => heroId === hero.id)?.owed;

  /** Quick presses each count from the score that the one before left. */
  function shift(step: number): void {
    void send(({ state }) => {
      const now = state.party.heroes.find(({ id }) => id === hero.id);
      const next = now && sheetOf(now).loyalty + step;
      if (!next || next < LOYALTY.least || next > LOYALTY.most) return null;
      return order({ type: 'party.loyalty', heroId: hero.id, loyalty: next });
    });
  }

  return (
    <div className="flex flex-wrap items-center gap-x-2 text-[13px] tabular-nums">
      <span className="flex items-center">
        <span className="mr-1">
          Loyalty <b>{loyalty}</b>
        </span>
        <IconButton
          icon={Minus}
          label={`Lower ${hero.name}’s loyalty`}
          disabled={loyalty <= LOYALTY.least}
          onClick={() => shift(-1)}
        />
        <IconButton
          icon={Plus}
          label={`Raise ${hero.name}’s loyalty`}
          disabled={loyalty >= LOYALTY.most}
          onClick={() => shift(1)}
        />
      </span>
      <span className="text-soft">
        {wage > 0 ? `${formatCoins(wage, table.rules.coins)} a day` : 'No wage'}
      </span>
      {owed && <Chip tone="amber">Owed {formatCoins(owed, table.rules.coins)}</Chip>}
    </div>
  );
}

export function HeroDetails({ hero }: { hero: Hero }): ReactElement {
  const { attackBonus, damageBonus, save, xpBonus } = sheetOf(hero);
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <dl className="flex gap-6 tabular-nums">
          <Stat name="To hit">{signed(attackBonus)}</Stat>
          {damageBonus !== 0 && <Stat name="Damage">{signed(damageBonus)}</Stat>}
          <Stat name="Save">{save}</Stat>
          {xpBonus !== 0 && <Stat name="XP">{signed(xpBonus)}%</Stat>}
        </dl>
        <LevelUp hero={hero} />
      </div>
      <BurdenLine isBrief hero={hero} />
      {hero.companion && <Service hero={hero} />}
    </>
  );
}

export function HeroButtons({ hero }: { hero: Hero }): ReactElement {
  const { id } = useCampaign();
  return (
    <Link
      href={`/campaigns/${id}/equipment?for=${hero.id}`}
      aria-label={`${hero.name}’s gear`}
      className={buttonLook()}
    >
      <Backpack aria-hidden size={14} />
      Gear
    </Link>
  );
}
