import { useMemo, useState } from 'react';
import type { Suggestion } from '@/components/frame/suggestion';
import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepLoader, useRecords } from '@/lib/client/prep';
import { useStore } from '@/lib/client/store';
import { useTablePart } from '@/lib/client/use-table';
import { seededDice } from '@/lib/dice';
import { recordsOfKind } from '@/lib/prep/records';
import type { Npc } from '@/lib/prep/records/npc';
import { inventor, loadInventor } from './improvise/newcomer';
import { useMeetStranger } from './improvise/use-meet-stranger';

function namesTaken(npcs: readonly Npc[], heroes: readonly { name: string }[]): string[] {
  return [...npcs.flatMap(({ name, alias }) => [name, alias]), ...heroes.map(({ name }) => name)];
}

/** For `name` in the command bar: five people to meet on the spot. Any more words are their role. */
export function useNameSuggestions(text: string): Suggestion[] {
  // The bar's list is mounted afresh each time that it opens, and so gets a new five.
  const [seed] = useState(newRecordId);
  const lists = useStore(inventor);
  const npcs = useRecords('npc');
  const heroes = useTablePart(({ table }) => table.state.party.heroes);
  const load = usePrepLoader();
  const meet = useMeetStranger();

  const asked = /^names?(?:\s+(?:an?\s+)?(.*))?$/i.exec(text);
  const isAsked = asked !== null;
  const role = asked?.[1] ?? '';
  const people = useMemo(
    () => isAsked && npcs && lists?.inventPeople(seededDice(seed), namesTaken(npcs, heroes)),
    [isAsked, npcs, lists, seed, heroes],
  );

  /** Enter may be pressed before there is a list to choose from. */
  async function meetAnyone(): Promise<void> {
    const arrived = await loadInventor().catch(() => null);
    if (!arrived) return notify('The names could not be fetched. Try again in a moment.');
    const taken = namesTaken(recordsOfKind(await load('kind=npc'), 'npc'), heroes);
    const [first] = arrived.inventPeople(seededDice(seed), taken);
    if (first) await meet(first, role);
  }

  if (!isAsked) return [];
  if (!people) return [{ title: 'Name someone', hint: 'New NPC', run: () => void meetAnyone() }];
  return people.map((person) => ({
    title: role ? `${person.name}, ${role}` : person.name,
    hint: `${person.manner} · ${person.tell}`,
    run: () => void meet(person, role),
  }));
}
