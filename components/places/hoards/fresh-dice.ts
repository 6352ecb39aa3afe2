import { newRecordId } from '@/lib/client/prep';
import { seededDice, type DiceSource } from '@/lib/dice';

/** For rolls that only fill in a form, and so are in no log. */
export function freshDice(): DiceSource {
  return seededDice(newRecordId());
}
