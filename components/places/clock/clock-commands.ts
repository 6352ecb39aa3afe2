import type { Suggestion } from '@/components/frame/suggestion';
import { Store } from '@/lib/client/store';
import { PASSINGS, usePassTime } from './use-pass-time';

/** The footer's clock keeps the dialog, and the command bar can open it too. */
export const isSettingClock = new Store(false);

export function useClockCommands(): Suggestion[] {
  const pass = usePassTime();
  return [
    ...PASSINGS.map(({ span, words }) => ({
      title: words,
      hint: 'Clock',
      run: () => void pass(span),
    })),
    { title: 'Set the clock’s day and time', hint: 'Clock', run: () => isSettingClock.set(true) },
  ];
}
