'use client';

import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Advancement } from '@/components/ledger/advancement';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import { usePanels } from '@/components/rulesets/use-panels';
import { ConditionChips } from '@/components/table/condition-chips';
import { Button } from '@/components/ui/button';
import { Chip, chipLook } from '@/components/ui/chip';
import { HpBar } from '@/components/ui/hp-bar';
import { useSend, useTable } from '@/lib/client/use-table';
import { heroActor, plightOf, type Table } from '@/lib/engine/actors';
import { balanceOf, holderName, itemsOf } from '@/lib/engine/ledger/holdings';
import { FULL_SHARE, shareOf, type Hero } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import { CoinMenu, ItemMenu } from './goods';
import { HeroMenu, type HeroProps } from './hero-menu';
import { Stat } from './stat';

function byline(table: Table, { sheet, player, companion }: Hero): string {
  const { rules } = table;
  const { level, calling } = rules.describeHero(sheet);
  const parts = [calling, calling ? `level ${level}` : `Level ${level}`, player];
  if (companion) {
    const { employerId, share } = companion;
    parts.push(`with ${(employerId && holderName(table, employerId)) || 'the party'}`);
    parts.push({ 0: 'no share', [FULL_SHARE]: 'a full share' }[share] ?? `${share}% of a share`);
  }
  return parts.filter(Boolean).join(' · ');
}

function Presence({ hero: { id: heroId, name, absent } }: { hero: Hero }): ReactElement {
  const send = useSend();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={!absent}
      aria-label={`${name} is here tonight`}
      onClick={() => send({ type: 'hero.edit', heroId, changes: { absent: !absent } })}
      className="flex min-h-7 shrink-0 items-center rounded-full hover:brightness-125"
    >
      <span className={chipLook(absent ? 'plain' : 'green')}>
        {!absent && <Check aria-hidden size={12} />}
        {absent ? 'Absent' : 'Here tonight'}
      </span>
    </button>
  );
}

function Wealth({ hero, onDeed }: Pick<HeroProps, 'hero' | 'onDeed'>): ReactElement | null {
  const { state, rules } = useTable();
  const { party } = state;
  const { heroesHoldGoods } = rules.economy;
  const xp = balanceOf(party, hero.id, 'xp');
  const showsXp = useAwardsXp() && (shareOf(hero) > 0 || xp > 0);
  if (!showsXp && !heroesHoldGoods) return null;
  return (
    <div className="border-t pt-2">
      <div className="flex flex-wrap items-baseline gap-x-2.5 tabular-nums">
        {showsXp && <b>{formatNumber(xp)} XP</b>}
        {showsXp && !hero.fallen && <Advancement hero={hero} />}
        {heroesHoldGoods && (
          <CoinMenu
            holder={hero.id}
            onDeed={onDeed}
            className={clsx('named hover:text-amber min-h-6 font-semibold', showsXp && 'ml-auto')}
          />
        )}
      </div>
      <ul className="flex flex-wrap gap-x-3.5 text-[13px] empty:hidden">
        {itemsOf(party, hero.id).map((held) => (
          <li key={held.item}>
            <ItemMenu held={held} onDeed={onDeed} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function HeroCard({ hero, onTask, onDeed }: HeroProps): ReactElement {
  const table = useTable();
  const { HeroDetails, HeroButtons, armour: scales } = usePanels();
  const actor = heroActor(table, hero);
  const { hp, tempHp } = hero.vitals;
  const { passive } = table.rules.describeHero(hero.sheet);
  const plight = plightOf(actor, table.rules);
  const armour = table.rules.armourOf?.(table, actor);
  const ac = armour?.ac ?? actor.ac;
  const isAway = hero.absent || hero.inReserve || hero.fallen;

  return (
    <article
      aria-label={hero.name}
      className={clsx(
        'card flex min-w-0 flex-col gap-2.5 px-4 py-3',
        isAway && 'text-soft border-dashed bg-transparent',
      )}
    >
      <header>
        <div className="-mr-1.5 flex flex-wrap items-start justify-end gap-x-1">
          <h3 className="font-title min-w-0 flex-auto text-lg leading-7 font-semibold">
            <button
              type="button"
              title="Edit"
              onClick={() => onTask('edit')}
              className="hover:text-amber text-left wrap-anywhere"
            >
              {hero.name}
            </button>
          </h3>
          <div className="flex items-start gap-x-1">
            {hero.fallen && (
              <Chip tone="red" className="mt-1">
                Fallen
              </Chip>
            )}
            {!hero.fallen && !hero.inReserve && <Presence hero={hero} />}
            <HeroMenu hero={hero} onTask={onTask} onDeed={onDeed} />
          </div>
        </div>
        <p className="text-soft text-[13px] wrap-anywhere">{byline(table, hero)}</p>
      </header>

      {!hero.fallen && (
        <>
          <dl className="flex gap-6 tabular-nums">
            <Stat name="HP" className="flex-1">
              <b>{hp}</b> <span className="text-soft">/ {actor.maxHp}</span>
              {tempHp > 0 && <span className="text-soft text-[13px]"> + {tempHp} temporary</span>}
              <HpBar hp={hp} maxHp={actor.maxHp} />
            </Stat>
            <Stat name="AC">
              <b title={armour?.working}>{scales?.words(ac) ?? ac}</b>
            </Stat>
            {passive !== null && (
              <Stat name="Passive">
                <b>{passive}</b>
              </Stat>
            )}
          </dl>
          {HeroDetails && <HeroDetails hero={hero} />}
          <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
            {plight && <Chip tone="red">{plight}</Chip>}
            <ConditionChips actor={actor} />
          </div>
          <div className="flex flex-wrap gap-1.5 print:hidden">
            <Button onClick={() => onTask('damage')}>Damage</Button>
            <Button onClick={() => onTask('heal')}>Heal</Button>
            <Button onClick={() => onTask('condition')}>Condition</Button>
            {HeroButtons && <HeroButtons hero={hero} />}
          </div>
        </>
      )}
      <Wealth hero={hero} onDeed={onDeed} />
    </article>
  );
}
