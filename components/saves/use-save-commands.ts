import type { Suggestion } from '@/components/frame/suggestion';
import { useSaveActions, useSaves } from '@/lib/client/use-saves';
import { openSaves, tellOutcome } from './open-saves';
import { whenSaved } from './save-words';

/** Enter takes the first suggestion, and "dis" or "lo" is more often a rule being looked up. */
const ASKS_TO_LOAD = /^(quick|load|disc)/i;

/** What the command bar can do with saves. The bar filters them further, by title. */
export function useSaveCommands(text: string): Suggestion[] {
  const { list } = useSaves();
  const actions = useSaveActions();
  const quick = list?.slots.find(({ slot }) => slot === 'quick')?.save;
  const returnPoint = list?.returnPoint;
  const loads = [
    {
      title: 'Quick load',
      hint: quick ? whenSaved(quick) : 'Saves',
      run: () => void actions.loadSlot('quick').then(tellOutcome),
    },
    {
      title: 'Discard changes',
      hint: returnPoint ? whenSaved(returnPoint) : 'Saves',
      run: () => void actions.discardChanges().then(tellOutcome),
    },
  ];
  return [
    { title: 'Saves', hint: 'Save or load the table', run: openSaves },
    { title: 'Quick save', hint: 'Saves', run: () => void actions.save('quick').then(tellOutcome) },
    ...(ASKS_TO_LOAD.test(text) ? loads : []),
  ];
}
