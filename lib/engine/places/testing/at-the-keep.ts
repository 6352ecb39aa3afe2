import { residentsOf } from '@/lib/places/roster';
import { findSite } from '@/lib/places/site';
import { keepRecords } from '@/lib/places/testing/keep';
import { stateOfSite } from '../../state/table-state';
import { party } from '../../testing';

/** Pim and Isolde outside the keep, whose groups are all ogres. */
export function atTheKeep() {
  const table = party();
  for (const record of keepRecords('ogre')) table.prepare(record);
  const residents = () => residentsOf(findSite(table.prep, 'keep'), table.state);
  const resident = (id: string) => residents().find(({ group }) => group.id === id);
  return {
    table,
    residents,
    resident,
    site: () => stateOfSite(table.state, 'keep'),
    where: (id: string) => resident(id).room?.id,
    left: (id: string) => resident(id).members[0].left,
    alerted: () => residents().flatMap(({ group, isAlerted }) => (isAlerted ? group.id : [])),
    edit: (id: string, fields: object) => table.prepare({ ...table.prep.get(id), ...fields }),
    enter: (roomId: string, wayId?: string) => table.do({ type: 'room.enter', roomId, wayId }),
    pass: (span = 'turn') => table.do({ type: 'clock.pass', span }),
  };
}
