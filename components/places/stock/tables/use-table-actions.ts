import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { defaultFrequency } from '@/lib/places/stocking/default-frequency';
import {
  copyingToWandering,
  takingStarters,
  type Slot,
  type StarterSlot,
} from '@/lib/places/stocking/section-tables';
import { changed, created } from '@/lib/prep/change';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Section } from '@/lib/prep/records/site';
import { sectionName } from '../../site/sections';
import { useKit } from '../use-kit';
import { useStarters } from '../use-starters';
import { blankTable, tableName } from './slots';

export interface TableActions {
  makeStarters(sections: readonly Section[], slotsOf: (section: Section) => StarterSlot[]): void;
  choose(slot: Slot, tableId: string | null): void;
  startBlank(slot: Slot): void;
  ownFrequency(): void;
  copyMonsters(): void;
}

/** Undefined while the tables and starters load. */
export function useTableActions(section: Section): TableActions | undefined {
  const { edit } = usePrepActions();
  const kitNow = useKit();
  const starters = useStarters();
  if (!kitNow || !starters) return undefined;
  const owner = (): string => sectionName(kitNow().site, section);

  function adopt(label: string, slot: Slot, tables: [RandomTable, ...RandomTable[]]): void {
    edit(label, [...tables.map(created), changed(section, { [`${slot}Id`]: tables[0].id })]);
  }

  return {
    makeStarters(sections, slotsOf) {
      const kit = kitNow();
      const changes = sections.flatMap((each) =>
        takingStarters(kit, each, starters.tablesFor(kit.site, each), slotsOf(each)),
      );
      edit('making starter tables', changes);
    },
    choose: (slot, tableId) =>
      edit(`choosing the ${slot} table`, [changed(section, { [`${slot}Id`]: tableId })]),
    startBlank: (slot) =>
      adopt(`starting a ${slot} table`, slot, [blankTable(slot, newRecordId(), owner())]),
    ownFrequency() {
      const [first, second] = defaultFrequency(newRecordId(), newRecordId());
      adopt('changing the frequency', 'frequency', [
        { ...first, name: tableName(owner(), 'frequency') },
        { ...second, name: tableName(owner(), 'a room with no monster') },
      ]);
    },
    copyMonsters() {
      const copy = { id: newRecordId(), name: tableName(owner(), 'wandering monsters') };
      edit('copying the monsters', copyingToWandering(kitNow(), section, copy));
    },
  };
}
