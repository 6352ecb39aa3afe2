// What a room holds, a line for each thing.
import clsx from 'clsx';
import { Feather } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { DifficultyChip } from '@/components/prep/fights/difficulty-chip';
import { useOutlook } from '@/components/prep/fights/use-outlook';
import { Chip } from '@/components/ui/chip';
import { goldWords } from '@/lib/places/stocking/budget';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Previewed } from '@/lib/prep/records/stocking';
import { HoardWorth } from '../../hoards/hoard-text';
import { ContentIcon, type ContentKind, type ContentLook } from '../../map/content-marks';
import { MembersText } from '../../roster/members-text';
import { DoneChip } from '../done-chip';

interface LineProps {
  kind: ContentKind | 'dressing';
  look?: ContentLook;
  /** Its buttons. */
  after?: ReactNode;
  children: ReactNode;
}

export function Line({ kind, look = 'rolled', after, children }: LineProps): ReactElement {
  return (
    <div className="flex items-start gap-1.5">
      <span className="grid h-5 w-4 shrink-0 place-content-center">
        {kind === 'dressing' ? (
          <Feather aria-hidden size={13} className="text-faint" />
        ) : (
          <ContentIcon kind={kind} look={look} />
        )}
      </span>
      <div className={clsx('min-w-0 flex-1 wrap-anywhere', kind === 'dressing' && 'text-soft')}>
        <span className="sr-only">{kind}: </span>
        {children}
      </div>
      {after && <div className="-my-1 flex shrink-0">{after}</div>}
    </div>
  );
}

export function Monsters({ group }: { group: Group }): ReactElement {
  const { outlooks } = useOutlook({ roster: group.members, waves: [] });
  if (group.members.length === 0) return <span>{group.name}</span>;
  const members = group.members.map((line) => {
    const size = /^\d+$/.test(line.count) ? Number(line.count) : null;
    return { line, size, left: size, lost: 0, wounds: [] };
  });
  return (
    <span>
      <MembersText isBrief members={members} /> <DifficultyChip outlooks={outlooks} />
    </span>
  );
}

function GroupNote({ group }: { group: Group }): ReactNode {
  return group.note && <p className="text-soft">{group.note}</p>;
}

function Worth({ hoard }: { hoard: Hoard }): ReactElement {
  return (
    <span>
      {hoard.name} <HoardWorth hoard={hoard} />
    </span>
  );
}

export function Shortfall({ rolled }: { rolled: Previewed }): ReactNode {
  if (rolled.shortfall === 0) return null;
  const gold = goldWords(rolled.shortfall);
  return (
    <p className="text-amber pl-[22px]">
      {rolled.hoard ? `Trimmed by ${gold}` : `Went without ${gold}`}: the budget ran out.
    </p>
  );
}

/** What is in the room already, and which no roll changes. */
export function RealLines({ row }: { row: PreviewRow }): ReactElement {
  return (
    <>
      {row.groups.map((group) => (
        <Line key={group.id} kind="monster" look="real">
          <Monsters group={group} /> {group.isSpecial && <Chip tone="amber">Special</Chip>}
          <GroupNote group={group} />
        </Line>
      ))}
      {row.hoards.map((hoard) => (
        <Line key={hoard.id} kind="hoard" look="real">
          <Worth hoard={hoard} />
        </Line>
      ))}
      {row.traps.map((trap) => (
        <Line key={trap.id} kind="trap" look="real">
          {trap.name} {row.rolled && <Chip>There already</Chip>}
        </Line>
      ))}
      {row.past.map(({ id, kind, name }) => (
        <p key={id} className="text-faint pl-[22px] wrap-anywhere">
          {name} <DoneChip kind={kind} />
        </p>
      ))}
    </>
  );
}

export function RolledLines({ rolled }: { rolled: Previewed }): ReactElement {
  const { group, hoard, trap, dressing } = rolled;
  return (
    <>
      {group && (
        <Line kind="monster">
          <Monsters group={group} />
          <GroupNote group={group} />
        </Line>
      )}
      {hoard && (
        <Line kind="hoard">
          <Worth hoard={hoard} />
        </Line>
      )}
      <Shortfall rolled={rolled} />
      {trap && <Line kind="trap">{trap.name}</Line>}
      {dressing && (
        <Line kind="dressing">
          <p>{dressing}</p>
        </Line>
      )}
    </>
  );
}
