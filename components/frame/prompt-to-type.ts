import type { Prompt } from '@/lib/engine/state/prompt';

/** The roll that the GM's next digits are for, now that the list has changed. */
export function promptToType(
  before: readonly Prompt[],
  after: readonly Prompt[],
): Prompt | undefined {
  const isAmong = (list: readonly Prompt[], { id }: Prompt): boolean =>
    list.some((other) => other.id === id);
  const rolls = after.filter(({ request }) => request.notation !== '');
  const gone = before.filter((prompt) => !isAmong(after, prompt));
  const justAsked = rolls.find((prompt) => !isAmong(before, prompt));
  if (gone.length === 0) return justAsked;
  // The damage that follows a hit comes before anybody else's roll. Saves go down the list.
  const wasSave = gone.some(({ request }) => request.dc !== undefined);
  return (wasSave ? undefined : justAsked) ?? rolls[0];
}
