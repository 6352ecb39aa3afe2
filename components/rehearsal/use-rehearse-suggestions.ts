import type { Suggestion } from '@/components/frame/suggestion';
import { useRecords, useSessionPrep } from '@/lib/client/prep';
import { useRehearse } from '@/lib/client/rehearsal/use-rehearse';
import { useTonight } from '@/lib/client/use-tonight';
import { referencesOf } from '@/lib/prep/references';

const MOST_OFFERED = 8;
const FEWEST_LETTERS = 3;

/** Only "reh…" brings them up, so that a fight's name alone still finds the fight. */
export function useRehearseSuggestions(text: string): Suggestion[] {
  const rehearse = useRehearse();
  const fights = useRecords('fight') ?? [];
  const prep = useSessionPrep(useTonight()?.id);
  const [verb = '', ...words] = text.toLowerCase().split(/\s+/);
  const isAsked = ['rehearse', 'rehearsal'].some((word) => word.startsWith(verb));
  if (!isAsked || verb.length < FEWEST_LETTERS) return [];

  const tonights = prep ? [prep.oneSheet, prep.prepRead].flatMap(referencesOf) : [];
  const named = fights.filter(({ name }) =>
    words.every((word) => name.toLowerCase().includes(word)),
  );
  const first = [...new Set(tonights)].flatMap((id) => named.filter((fight) => fight.id === id));
  const others = named.filter((fight) => !first.includes(fight));
  return [...first, ...others.toSorted((a, b) => a.name.localeCompare(b.name))]
    .slice(0, MOST_OFFERED)
    .map((fight) => ({
      title: `Rehearse ${fight.name}`,
      hint: first.includes(fight) ? 'Tonight’s, on a copy of the party' : 'On a copy of the party',
      run: () => rehearse(fight.id),
    }));
}
