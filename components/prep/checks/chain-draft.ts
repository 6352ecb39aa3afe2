// A check's rolls while they are being typed.
import { isChance, typedChance } from '@/lib/prep/check-chain';
import type { Chance, Check } from '@/lib/prep/records/check';
import { NO_ROLL, rollOrNull, type RollDraft } from './roll-fields';

type Chain = Pick<Check, 'passive' | 'passiveUsing' | 'attempt' | 'springs' | 'save'>;

export interface ChainDraft extends Pick<Chain, 'passive' | 'passiveUsing'> {
  /** Text for a chance: "2 in 6". */
  attempt: RollDraft | string;
  /** Null where it is not offered. */
  springs: string | null;
  save: RollDraft;
}

const wordsOf = ({ in6 }: Chance): string => `${in6} in 6`;

/** Whatever a check already has is offered, under any rules, so that an editor never drops it. */
export function draftOfChain(chain: Chain, rollsChances = false): ChainDraft {
  const { passive, passiveUsing, attempt, springs, save } = chain;
  const blank = rollsChances ? '' : null;
  return {
    passive,
    passiveUsing,
    attempt: isChance(attempt) ? wordsOf(attempt) : (attempt ?? blank ?? NO_ROLL),
    springs: springs ? wordsOf(springs) : blank,
    save: save ?? NO_ROLL,
  };
}

function chanceOrNull(text: string | null): Chance | null {
  const in6 = typedChance(text ?? '');
  return in6 === null ? null : { in6 };
}

/** For the schema to judge. */
export function typedChain(draft: ChainDraft): Record<keyof Chain, unknown> {
  const { passive, passiveUsing, attempt, springs, save } = draft;
  return {
    passive,
    passiveUsing: passive === null ? '' : passiveUsing,
    attempt: typeof attempt === 'string' ? chanceOrNull(attempt) : rollOrNull(attempt),
    springs: chanceOrNull(springs),
    save: rollOrNull(save),
  };
}
