import type { Suggestion } from '@/components/frame/suggestion';

/** For `name` in the command bar: five people to meet on the spot. */
export function useNameSuggestions(_text: string): Suggestion[] {
  return [];
}
