import type { Suggestion } from '@/components/frame/suggestion';

/** What the command bar can do with facts, threads and notes. The bar filters them by title. */
export function useDrawerCommands(): Suggestion[] {
  return [];
}
