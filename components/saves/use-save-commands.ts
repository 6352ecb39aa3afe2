import type { Suggestion } from '@/components/frame/suggestion';
import { useSaveActions, useSaves } from '@/lib/client/use-saves';
import { openSaves, tellOutcome } from './open-saves';
import { whenSaved } from './save-words';

/** What the command bar can do with saves. What changes least comes first, since Enter takes it. */
export function useSaveCommands(): Suggestion[] {
  const { list } = useSaves();
  const actions = useSaveActions();
  const quick = list?.slots.find(({ slot }) => slot === 'quick')?.save;
  const returnPoint = list?.returnPoint;
  return [
    { title: 'Saves', hint: 'Save or load the table', run: openSaves },
    { title: 'Quick save', hint: 'Saves', run: () => void actions.save('quick').then(tellOutcome) },
    {
      title: 'Quick load',
      hint: quick ? whenSaved(quick) : 'Saves',
      run: () => void actions.loadSlot('quick').then(tellOutcome),
    },
    {
      title: 'Discard changes',
      hint: returnPoint ? `Since ${whenSaved(returnPoint)}` : 'Saves',
      run: () => void actions.discardChanges().then(tellOutcome),
    },
  ];
}
