'use client';

import { Plus, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PrintButton } from '@/components/prep/page/print-button';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Folded } from '@/components/ui/folded';
import { counted } from '@/lib/engine/words';
import { MANY_GROUPS, type Resident } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { GroupEditor } from './edit';
import { RosterSettings } from './table/roster-settings';
import { RosterSwitch } from './table/roster-switch';
import { RosterTable } from './table/roster-table';

function isStationary({ post }: Resident): boolean {
  return post.mobility === 'stationary';
}

function Stationary({
  residents,
  isOpen,
}: {
  residents: Resident[];
  isOpen: boolean;
}): ReactElement {
  return (
    <div className="-mt-px print:hidden">
      <Folded
        title={counted(residents.length, 'stationary group')}
        gist="Never on the move, so shown only in their rooms’ entries"
        startsOpen={isOpen}
      >
        <RosterTable label="Stationary groups" residents={residents} />
      </Folded>
    </div>
  );
}

/** The adversary roster: who lives in the site, apart from the key. */
export function RosterView(): ReactElement {
  const { site, residents, groupId } = useDesk();
  const [isAdding, setAdding] = useState(false);
  const replaced = residents.filter(({ isReplaced }) => isReplaced);
  const current = residents.filter(({ isReplaced }) => !isReplaced);
  const stationary = current.filter(isStationary);
  const active = current.filter((resident) => !isStationary(resident));
  const wipedOut = active.filter(({ isWipedOut }) => isWipedOut).length;
  const add = (
    <Button
      tone={residents.length === 0 ? 'go' : 'plain'}
      icon={Plus}
      onClick={() => setAdding(true)}
    >
      Add a group
    </Button>
  );

  function whereItStays({ group, post }: Resident): string {
    const room = site.room(post.roomId);
    return room ? `${group.name}, in ${roomTitle(room)}` : group.name;
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      {residents.length === 0 ? (
        <EmptyState icon={Users} title="Nobody lives here yet" action={add}>
          List who does as groups that act together, such as “Gate guards: four, in room 1”. They
          walk their rounds, come to an alarm and remember their losses, so the key need only say
          what each room is like.
        </EmptyState>
      ) : (
        <>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <h2 className="font-title pl-2.5 text-xl font-semibold">Adversary roster</h2>
            <p className="text-soft grow">
              {counted(active.length, 'group')}
              {wipedOut > 0 && `, ${wipedOut} wiped out`}
              {stationary.length > 0 && `, and ${stationary.length} stationary`}
            </p>
            <RosterSwitch />
            <PrintButton />
            {add}
          </div>
          {active.length - wipedOut > MANY_GROUPS && (
            <p role="note" className="card text-soft print:hidden">
              More than {MANY_GROUPS} groups is a lot to keep in mind. Consider splitting this site
              in two where an alarm would not carry, or joining groups that always act together.
            </p>
          )}
          <div>
            {active.length > 0 && <RosterTable label="Adversary roster" residents={active} />}
            {stationary.length > 0 && (
              <Stationary
                residents={stationary}
                isOpen={active.length === 0 || stationary.some(({ group }) => group.id === groupId)}
              />
            )}
            {replaced.length > 0 && (
              <div className="-mt-px print:hidden">
                <Folded
                  title={counted(replaced.length, 'former group')}
                  gist="Gone, and their rooms restocked since"
                  startsOpen={replaced.some(({ group }) => group.id === groupId)}
                >
                  <RosterTable label="Former groups" residents={replaced} />
                </Folded>
              </div>
            )}
            {stationary.length > 0 && (
              <p className="text-soft hidden pt-2 pl-2.5 print:block">
                Stationary: {stationary.map(whereItStays).join('; ')}.
              </p>
            )}
          </div>
          <RosterSettings />
        </>
      )}
      {isAdding && <GroupEditor onClose={() => setAdding(false)} />}
    </div>
  );
}
