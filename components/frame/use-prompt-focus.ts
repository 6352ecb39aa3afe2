import { useEffect, useLayoutEffect, useRef } from 'react';
import { focus } from '@/components/table/focus';
import { promptFocus } from '@/components/table/prompt-focus';
import { useCampaign } from '@/lib/client/use-campaign';
import { isInLayer, isTypingIn } from '@/lib/client/use-hotkeys';
import type { Prompt } from '@/lib/engine/state/prompt';
import { promptToType } from './prompt-to-type';

function isBlankRoll(field: Element | null): boolean {
  return (
    field instanceof HTMLInputElement && field.matches('[data-passes-hotkeys]') && !field.value
  );
}

/** The GM is in the middle of something that the digits belong to. */
function isOccupied(): boolean {
  const active = document.activeElement;
  if (focus.get().aim || isInLayer(active)) return true;
  return isTypingIn(active) && !isBlankRoll(active);
}

function offerKeys({ id }: Prompt): void {
  if (!isOccupied()) return promptFocus.set(id);
  // The dialog that asked for it may be just closing.
  requestAnimationFrame(() => isOccupied() || promptFocus.set(id));
}

/** A roll may be asked for between the two halves of a double click. */
function keepThroughDoubleClick(event: MouseEvent): void {
  if (event.detail > 1 && isBlankRoll(document.activeElement)) event.preventDefault();
}

/** On every page, a roll that has just been asked or has just come to the front takes the digits. */
export function usePromptFocus(prompts: readonly Prompt[]): void {
  const { queue } = useCampaign();
  const seen = useRef(prompts);

  useLayoutEffect(() => {
    function settle(): void {
      // Keys that were typed ahead have their say first, and may answer it or aim an action.
      if (queue.status.get().waiting > 0) return void queue.inTurn(settle);
      const now = queue.copy.get()?.table.state.now.prompts ?? [];
      const next = promptToType(seen.current, now);
      seen.current = now;
      if (next) offerKeys(next);
    }
    if (prompts !== seen.current) void queue.inTurn(settle);
  }, [prompts, queue]);

  useEffect(() => {
    window.addEventListener('mousedown', keepThroughDoubleClick);
    return () => window.removeEventListener('mousedown', keepThroughDoubleClick);
  }, []);
}
