import clsx from 'clsx';
import { Coins, MapPin, Swords, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SavedHero } from '@/lib/engine/saves/summary';
import type { SaveInfo } from '@/lib/formats/saves';
import { fightSaved } from './save-words';

interface FactProps {
  icon: LucideIcon;
  /** What the icon stands for. */
  label: string;
  children: string;
}

function Fact({ icon: Icon, label, children }: FactProps): ReactElement {
  return (
    <span className="flex min-w-0 items-center gap-1.5" title={children}>
      <Icon aria-hidden size={13} className="text-faint shrink-0" />
      <span className="sr-only">{label}: </span>
      <span className="truncate">{children}</span>
    </span>
  );
}

function HeroFact({ hero: { name, level, hp, maxHp, fallen } }: { hero: SavedHero }): ReactElement {
  return (
    <li className="flex min-w-0 gap-1.5 whitespace-nowrap">
      <span
        title={name}
        className={clsx('max-w-36 truncate', fallen ? 'line-through' : 'text-ink')}
      >
        {name}
      </span>{' '}
      <span className="text-faint">Lv {level}</span>{' '}
      <span className={clsx('tabular-nums', (fallen || hp * 2 <= maxHp) && 'text-red')}>
        {fallen ? 'Fallen' : `${hp}/${maxHp}`}
        {!fallen && <span className="sr-only"> HP</span>}
      </span>
    </li>
  );
}

/** Where the party was, and how it stood. */
export function SaveFacts({ save }: { save: SaveInfo }): ReactElement {
  const fight = fightSaved(save);
  return (
    <div className="text-soft grid gap-0.5 text-[13px]">
      <p className="flex min-w-0 flex-wrap gap-x-4">
        {save.place && (
          <Fact icon={MapPin} label="Where">
            {save.place}
          </Fact>
        )}
        {fight && (
          <Fact icon={Swords} label="Fight">
            {fight}
          </Fact>
        )}
        <Fact icon={Coins} label="Purse">
          {save.purse}
        </Fact>
      </p>
      {save.heroes.length > 0 && (
        <ul aria-label="Heroes" className="flex min-w-0 flex-wrap gap-x-4 text-xs leading-5">
          {save.heroes.map((hero, place) => (
            <HeroFact key={place} hero={hero} />
          ))}
        </ul>
      )}
    </div>
  );
}
