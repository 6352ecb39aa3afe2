'use client';

import clsx from 'clsx';
import { Dices, Hourglass } from 'lucide-react';
import { useState, type MouseEventHandler, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useTablePart } from '@/lib/client/use-table';
import { counted } from '@/lib/engine/words';
import { daysUntilDue, holdersOf } from '@/lib/places/restocking/clearing';
import { emptiedRoomsOf, latestRollIn } from '@/lib/places/restocking/emptied';
import { sectionName } from '@/lib/places/section-name';
import type { Section } from '@/lib/prep/records/site';
import { usePassTime } from '../clock/use-pass-time';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { RestockDialog, RolledDialog } from './lazy-dialogs';
import { RestockInterval } from './restock-interval';
import { UntakenHoards } from './untaken-hoards';

const QUIET = '-ml-1.5 px-1.5!';

function standingWords(daysLeft: number | null, groups: number): string {
  if (daysLeft === 0) return 'Due for restocking';
  if (daysLeft !== null) return `Cleared, and due in ${counted(daysLeft, 'day')}`;
  return groups === 0 ? 'No group lives here' : `${counted(groups, 'group')} left`;
}

function passingWords(days: number): string {
  if (days === 7) return 'Pass a week';
  return days === 1 ? 'Pass a day' : `Pass ${counted(days, 'day')}`;
}

/** Each step's button takes the place of the last, where a double click's second half would land. */
function once(press: () => Promise<unknown>): MouseEventHandler {
  return ({ detail }) => void (detail < 2 && press());
}

/** Whether a section is held, cleared or due, and the next thing to do about it. */
export function RestockPanel({ section }: { section: Section }): ReactElement | null {
  const { site, state, residents } = useDesk();
  const table = useTablePart((copy) => copy.table.state);
  const send = useSiteSend();
  const passTime = usePassTime();
  const [dialog, setDialog] = useState<'restock' | 'rolled' | null>(null);
  const hasTables = section.monstersId !== null || section.frequencyId !== null;
  if (!hasTables && !state.sections.some(({ id }) => id === section.id)) return null;

  const daysLeft = daysUntilDue(state, section, table.clock.minutes);
  const isCleared = daysLeft !== null;
  const isDue = daysLeft === 0;
  const groups = holdersOf(site, residents, section.id).length;
  const isRestocked = site.roomsIn(section.id).some(({ id }) => latestRollIn(state, id));
  const canRestock = isCleared || emptiedRoomsOf(site, table, section.id).length > 0;
  const close = (): void => setDialog(null);

  return (
    <section
      aria-label={`Restocking ${sectionName(site, section)}`}
      className={clsx(
        'my-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-[13px] print:hidden',
        isCleared && 'card',
        isDue && 'border-amber/50!',
      )}
    >
      <p
        role="status"
        className={clsx('grow', isCleared ? 'font-semibold' : 'text-soft', isDue && 'text-amber')}
      >
        {standingWords(daysLeft, groups)}
      </p>
      {isCleared && !isDue && (
        <Button icon={Hourglass} onClick={once(() => passTime('day', daysLeft))}>
          {passingWords(daysLeft)}
        </Button>
      )}
      {isDue && (
        <Button tone="go" icon={Dices} onClick={() => setDialog('restock')}>
          Restock
        </Button>
      )}
      {isCleared && <RestockInterval section={section} />}
      {isCleared && <UntakenHoards section={section} />}
      <div className={clsx('flex flex-wrap items-center gap-x-2', isCleared && 'w-full')}>
        {isRestocked && (
          <Button tone="quiet" className={QUIET} onClick={() => setDialog('rolled')}>
            What was rolled
          </Button>
        )}
        {canRestock && !isDue && (
          <Button tone="quiet" className={QUIET} onClick={() => setDialog('restock')}>
            Restock early
          </Button>
        )}
        <Button
          tone="quiet"
          className={QUIET}
          title={isCleared ? undefined : 'Its groups count as driven off. No treasure is taken.'}
          onClick={once(() =>
            send({ type: 'section.clear', sectionId: section.id, isCleared: !isCleared }),
          )}
        >
          {isCleared ? 'Mark not cleared' : 'Mark cleared'}
        </Button>
      </div>
      {dialog === 'restock' && <RestockDialog section={section} onClose={close} />}
      {dialog === 'rolled' && <RolledDialog section={section} onClose={close} />}
    </section>
  );
}
