import type { DiceSource } from '@/lib/dice';

/** The choices that random play is made of. An empty list yields what a command will refuse. */
export function chooser(dice: DiceSource) {
  const pick = (list = []) => list[dice(Math.max(list.length, 1)) - 1];
  const oneIn = (chances: number) => dice(chances) === 1;
  return {
    pick,
    oneIn,
    idFrom: (list) => pick(list)?.id ?? 'none',
    /** Leaves an optional field out half the time. */
    maybe: (value) => (oneIn(2) ? value : undefined),
    someOf: (list) => list.filter(() => !oneIn(3)),
  };
}

export function byTheRules(command: unknown) {
  return { type: 'rules', command } as const;
}
