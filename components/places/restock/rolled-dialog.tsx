'use client';

import { Dices, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useTablePart } from '@/lib/client/use-table';
import { sumOf } from '@/lib/engine/numbers';
import { counted } from '@/lib/engine/words';
import { latestRollIn, rerollableRoomsOf } from '@/lib/places/restocking/emptied';
import { goldLeftFor } from '@/lib/places/restocking/gold-left';
import { sectionName } from '@/lib/places/section-name';
import { goldWords } from '@/lib/places/stocking/budget';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Section } from '@/lib/prep/records/site';
import type { Contents } from '@/lib/prep/records/stocking';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { DialogFoot } from './dialog-foot';
import { ResultRow } from './result-row';

function tallyOf(rolls: Contents[]): string {
  const groups = rolls.filter(({ group }) => group).length;
  const gold = sumOf(rolls, ({ hoard }) => (hoard ? worthOf(hoard) : 0));
  const found = [
    groups > 0 ? counted(groups, 'group') : 'no group',
    gold > 0 ? goldWords(gold) : 'no treasure',
  ];
  return `${counted(rolls.length, 'room')} rolled: ${found.join(' and ')}.`;
}

interface RolledProps {
  section: Section;
  onClose(): void;
}

/** Each room's latest roll, with its working. */
export function RolledRooms({ section, onClose }: RolledProps): ReactElement {
  const { site, state, view, openView } = useDesk();
  const table = useTablePart((copy) => copy.table.state);
  const send = useSiteSend();
  const rooms = site.roomsIn(section.id);
  const rolls = rooms.flatMap(({ id }) => latestRollIn(state, id) ?? []);
  const gold = goldLeftFor(site, state, section);

  function openFronts(): void {
    onClose();
    openView('fronts');
  }

  return (
    <>
      <p role="status" className="mb-3">
        <b>{tallyOf(rolls)}</b>{' '}
        <span className="text-soft">
          {gold > 0 ? `${goldWords(gold)} is left of its budget.` : 'Its budget is spent.'} A room
          can be rolled again until the party meets what is in it.
        </span>
      </p>
      <ul aria-label="What was rolled">
        {rooms.map((room) => (
          <ResultRow key={room.id} room={room} />
        ))}
      </ul>
      <DialogFoot>
        {view !== 'fronts' && site.sections.length > 1 && (
          <Button tone="quiet" icon={Swords} className="mr-auto -ml-2" onClick={openFronts}>
            Move its neighbours too
          </Button>
        )}
        <Button
          icon={Dices}
          disabled={rerollableRoomsOf(site, table, section.id).length === 0}
          onClick={() => void send({ type: 'section.reroll', sectionId: section.id })}
        >
          Reroll all
        </Button>
        <Button autoFocus tone="go" onClick={onClose}>
          Done
        </Button>
      </DialogFoot>
    </>
  );
}

export function RolledDialog({ section, onClose }: RolledProps): ReactElement {
  const { site } = useDesk();
  return (
    <Dialog
      title={`What was rolled for ${sectionName(site, section)}`}
      width="wide"
      onClose={onClose}
    >
      <RolledRooms section={section} onClose={onClose} />
    </Dialog>
  );
}
