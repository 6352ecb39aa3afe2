import clsx from 'clsx';
import { Coins } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PublicHero } from '@/lib/screen/public-view';
import { Cards } from './cards';
import { DeathSaves } from './death-saves';
import { Fitted } from './fitted';
import stage from './stage.module.css';
import { Conditions, HitPointBar, HitPointCount, PoolCount } from './vitals';

function HeroCard({ hero }: { hero: PublicHero }): ReactElement {
  // "Torchbearer" needs no "Companion" before it.
  const rank = hero.isCompanion ? !hero.calling && 'Companion' : `Level ${hero.level}`;
  return (
    <li>
      <h2 className="font-title line-clamp-2 text-[1.3em] leading-[1.2] font-semibold wrap-anywhere">
        {hero.name}
      </h2>
      <p className="text-soft truncate text-[0.72em]">
        {[rank, hero.calling].filter(Boolean).join(' · ')}
      </p>
      <div className="mt-auto flex items-end gap-[0.4em] pt-[0.55em] pb-[0.3em]">
        <span className="flex min-w-0 flex-1 flex-wrap gap-[0.25em]">
          <Conditions {...hero} />
        </span>
        <HitPointCount {...hero} />
      </div>
      <HitPointBar {...hero} />
      {hero.deathSaves && (
        <p className="pt-[0.5em] text-center">
          <DeathSaves {...hero.deathSaves} />
        </p>
      )}
      {hero.pool && (
        <p className="pt-[0.4em] text-end text-[0.68em]">
          <PoolCount {...hero.pool} />
        </p>
      )}
    </li>
  );
}

interface PartySceneProps {
  campaignName: string;
  heroes: readonly PublicHero[];
  purse: string | null;
}

export function PartyScene({ campaignName, heroes, purse }: PartySceneProps): ReactElement {
  const isEmpty = heroes.length === 0;
  return (
    <div className={stage.scene}>
      <Fitted className="flex-1 text-center">
        <h1
          className={clsx(
            'font-title text-amber leading-[1.15] font-semibold text-balance',
            isEmpty ? 'text-[2.9em]' : 'text-[1.9em]',
          )}
        >
          {campaignName}
        </h1>
        {isEmpty ? (
          <p className="font-spoken text-soft mt-[0.8em]">The party has yet to gather.</p>
        ) : (
          <Cards label="The party" count={heroes.length}>
            {heroes.map((hero, index) => (
              <HeroCard key={index} hero={hero} />
            ))}
          </Cards>
        )}
        {purse && (
          <p className="text-soft mt-[1.1em] flex items-center justify-center gap-[0.4em] text-[0.9em]">
            <Coins aria-hidden className="text-amber size-[1.1em] shrink-0" />
            Purse <b className="text-ink tabular-nums">{purse}</b>
          </p>
        )}
      </Fitted>
    </div>
  );
}
