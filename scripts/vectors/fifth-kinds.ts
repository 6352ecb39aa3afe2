import * as z from 'zod';
import { absorb } from '@/lib/engine/hit-points';
import { concentrationDc, damageTaken } from '@/lib/rulesets/fifth/damage';
import { rateEncounter } from '@/lib/rulesets/fifth/difficulty';
import { parseCr, xpForCr } from '@/lib/rulesets/fifth/experience';

type Answer = Record<string, unknown>;

const count = z.int().min(0);
const damageGiven = z.object({
  amount: count,
  saved: z.boolean(),
  immune: z.boolean(),
  resistant: z.boolean(),
  vulnerable: z.boolean(),
  hp: count,
  tempHp: count,
});

const cr = z
  .union([z.string(), z.number()])
  .transform((written) => parseCr(String(written)))
  .pipe(z.number({ error: 'not a challenge rating' }));
const difficultyGiven = z.object({ levels: z.array(z.int().min(1).max(20)), crs: z.array(cr) });

function fifthDamage(given: unknown): Answer {
  const blow = damageGiven.parse(given);
  const { amount } = damageTaken(blow);
  return { ...absorb(blow, amount), concentrationDc: concentrationDc(amount) };
}

function fifthDifficulty(given: unknown): Answer {
  const { levels, crs } = difficultyGiven.parse(given);
  const foes = crs.map((each) => ({ xp: xpForCr(each, true) }));
  return { ...rateEncounter(levels, foes) };
}

export const FIFTH_KINDS = { 'fifth.damage': fifthDamage, 'fifth.difficulty': fifthDifficulty };
