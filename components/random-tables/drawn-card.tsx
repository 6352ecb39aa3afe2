'use client';

import { RotateCw, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { ShowRoll } from '@/components/frame/show-roll';
import { Button, IconButton } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Drawn } from '@/lib/engine/drawn';
import { FightButtons } from './fight-buttons';
import { Creatures } from './row-extras';
import { latestDraw, useRollTable, type LatestDraw } from './use-roll-table';

const DEEPEST_INDENT = 4;

export function putDrawAway(): void {
  latestDraw.set(null);
}

function Working({ draws }: Pick<Drawn, 'draws'>): ReactElement {
  return (
    <ol aria-label="Working" className="text-soft text-[13px] tabular-nums">
      {draws.map(({ name, depth, working }, place) => (
        <li key={place} style={{ paddingLeft: `${Math.min(depth, DEEPEST_INDENT) * 0.75}em` }}>
          {depth > 0 && <span className="text-ink">{name}: </span>}
          {working.join('; ')}
        </li>
      ))}
    </ol>
  );
}

/** What came up on a random table. */
export function DrawnCard({
  revision,
  drawn,
  isNewest,
}: LatestDraw & { isNewest: boolean }): ReactElement {
  const { tableId, name, text, creatures, draws, problem } = drawn;
  const { home, isRehearsal } = useCampaign();
  const roll = useRollTable();
  const isNothing = !text && !problem && creatures.length === 0;
  return (
    <div className="floating grid grid-cols-1 gap-2 py-3 pr-1.5 pl-4 wrap-anywhere">
      <div className="flex items-center gap-3">
        {draws.length > 0 && (
          <p className="font-title text-amber shrink-0 text-3xl leading-none font-semibold tabular-nums">
            {draws[0]?.total}
          </p>
        )}
        <b className="line-clamp-2 min-w-0 grow">
          {isRehearsal ? (
            name
          ) : (
            <Link href={`${home}/tables/${tableId}`} prefetch={false} className="hover:text-amber">
              {name}
            </Link>
          )}
        </b>
        <IconButton icon={X} label="Put the result away" onClick={putDrawAway} />
      </div>
      <div tabIndex={0} className="grid max-h-[38vh] grid-cols-1 gap-1.5 overflow-y-auto pr-2.5">
        {text && <p className="font-spoken text-base leading-snug">{text}</p>}
        {isNothing && <p className="text-soft italic">Nothing.</p>}
        {creatures.length > 0 && (
          <p>
            <Creatures lines={creatures} />
          </p>
        )}
        {problem && <p className="text-red">{problem}</p>}
        {draws.length > 0 && <Working draws={draws} />}
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        <Button icon={RotateCw} onClick={() => roll(tableId)}>
          Roll again
        </Button>
        {text && !isRehearsal && <ShowRoll key={revision} revision={revision} hasKey={isNewest} />}
        {creatures.length > 0 && !isRehearsal && (
          <FightButtons roster={creatures} onFought={putDrawAway} />
        )}
      </div>
    </div>
  );
}
