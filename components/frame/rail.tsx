'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { usePathname, useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { ScreenPeek } from '@/components/share/screen-peek';
import { Chip } from '@/components/ui/chip';
import { Kbd } from '@/components/ui/kbd';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { activeFight } from '@/lib/engine/state/table-state';
import { useDestinations, type Destination } from './use-destinations';

function FightBadge(): ReactElement | null {
  const { state } = useTable();
  const fight = activeFight(state);
  if (!fight) return state.fights.length > 0 ? <Chip>Paused</Chip> : null;
  return <Chip tone="red">{fight.round > 0 ? `Round ${fight.round}` : 'Setting up'}</Chip>;
}

function RailLink({ name, href, hotkey, isLit }: Destination & { isLit: boolean }): ReactElement {
  const router = useRouter();
  const isHere = usePathname() === href;
  useHotkeys(hotkey ? { [hotkey]: () => router.push(href) } : {});
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={isHere ? 'page' : undefined}
      className={clsx(
        // A short window squeezes the rows, down to the least that a pointer needs, before it scrolls.
        'flex h-[29px] min-h-6 items-center gap-1.5 rounded-md px-2',
        isLit ? 'bg-raised text-ink' : 'text-soft hover:text-ink',
      )}
    >
      <span className="grow truncate">{name}</span>
      {href.endsWith('/tracker') && <FightBadge />}
      {hotkey && !isHere && <Kbd>{hotkey}</Kbd>}
    </Link>
  );
}

export function Rail(): ReactElement {
  const { name } = useCampaign();
  const pathname = usePathname();
  const groups = useDestinations();
  // An NPC's page has no row of its own, so it lights the list that it belongs to.
  const [nearest] = groups
    .flatMap(({ pages }) => pages)
    .filter(({ href }) => `${pathname}/`.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  const linkTo = (page: Destination): ReactElement => (
    <RailLink key={page.href} {...page} isLit={page === nearest} />
  );
  return (
    <nav
      aria-label="Campaign"
      className="bg-rail flex w-[212px] max-[1120px]:w-[168px] shrink-0 flex-col gap-3 border-r px-3 py-4 print:hidden"
    >
      <div className="-m-1 flex min-h-0 flex-1 flex-col overflow-y-auto p-1">
        <Link
          href="/"
          title="All campaigns"
          className="font-title hover:text-amber line-clamp-2 shrink-0 px-2 text-[17px] leading-snug font-semibold wrap-anywhere"
        >
          {name}
        </Link>
        {groups.map(({ title, pages }) => (
          <div key={title} className="contents">
            <div className="h-3 min-h-1" />
            <p className="label shrink-0 px-2 pb-0.5">{title}</p>
            {pages.map((page) => !page.sharesRow && linkTo(page))}
            <div className="flex h-[29px] min-h-6 *:h-full *:flex-auto empty:hidden">
              {pages.map((page) => page.sharesRow && linkTo(page))}
            </div>
          </div>
        ))}
      </div>
      <ScreenPeek />
    </nav>
  );
}
