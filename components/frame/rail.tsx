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

function IconLink({ name, href, icon: Icon }: Destination): ReactElement | null {
  const isHere = usePathname() === href;
  if (!Icon) return null;
  return (
    <Link
      href={href}
      prefetch={false}
      title={name}
      aria-label={name}
      aria-current={isHere ? 'page' : undefined}
      className={clsx(
        'grid h-6 w-7 place-items-center rounded-md',
        isHere ? 'bg-raised text-ink' : 'text-soft hover:text-ink',
      )}
    >
      <Icon aria-hidden size={15} />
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
            <div className="flex shrink-0 items-center">
              <p className="label grow pb-0.5 pl-2 max-[1120px]:tracking-normal">{title}</p>
              {pages.map((page) => (
                <IconLink key={page.href} {...page} />
              ))}
            </div>
            {pages.map((page) => !page.sharesRow && !page.icon && linkTo(page))}
            {/* A narrow rail belongs to a tall tablet, which has rows to spare. */}
            <div className="flex h-[29px] min-h-6 empty:hidden max-[1120px]:contents min-[1121px]:*:h-full min-[1121px]:*:flex-auto">
              {pages.map((page) => page.sharesRow && linkTo(page))}
            </div>
          </div>
        ))}
      </div>
      <ScreenPeek />
    </nav>
  );
}
