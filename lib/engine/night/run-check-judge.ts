import { rollDice } from '@/lib/dice';
import { isChance, type Step } from '@/lib/prep/check-chain';
import type { Chance, Check, DcRoll } from '@/lib/prep/records/check';
import type { Actor } from '../actors';
import { say } from '../events';
import { OWN_SAVE } from '../own-save';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Modifier } from './hurry';
import { bonusFrom, describeModifiers } from './run-check-modifiers';

export interface Outcome {
  roller: Actor;
  passed: boolean;
}

interface Roll {
  check: Check;
  step: Step;
  modifiers: Modifier[];
}

interface Verdict {
  passed: boolean;
  working: string;
}

function rolled(
  play: Play,
  notation: string,
  typed: number | null,
): { total: number; working: string } {
  if (typed === null) return rollDice(notation, play.dice);
  return { total: typed, working: `${typed}, typed in,` };
}

/** A low face is what happens: the attempt works, or the trap springs. */
function byChance(play: Play, { in6 }: Chance, step: Step, typed: number | null): Verdict {
  const { total, working } = rolled(play, 'd6', typed);
  if (total < 1 || total > 6) refuse('Type the face of a d6, from 1 to 6.');
  const passed = step === 'springs' ? total > in6 : total <= in6;
  return { passed, working: `${working} vs ${in6} in 6` };
}

function byDc(
  play: Play,
  { using, dc: written }: DcRoll,
  { step, modifiers }: Roll,
  roller: Actor,
  typed: number | null,
): Verdict {
  const kind = step === 'save' ? 'save' : 'attempt';
  const helpless = kind === 'save' && play.rules.failsSave?.(roller, using);
  if (helpless) return { passed: false, working: `${helpless}, so no roll` };
  const dc = play.rules.checkTarget?.(roller, kind, written) ?? written;
  const { total, working } = rolled(play, play.rules.checkDice(play, roller, using, kind), typed);
  const result = total + bonusFrom(modifiers);
  const modified =
    modifiers.length > 0
      ? ` ${describeModifiers(modifiers)} = ${String(result).replace('-', '−')}`
      : '';
  return {
    passed: result >= dc,
    working: `${working}${modified} vs ${using}${using === OWN_SAVE ? '' : ' DC'} ${dc}`,
  };
}

/** Makes or takes one roll of a check, and tells how it went. */
export function judge(play: Play, roll: Roll, roller: Actor, typed: number | null): Outcome {
  const { check, step } = roll;
  const written = check[step] ?? refuse(`${check.name} has no such roll any more.`);
  const { passed, working } = isChance(written)
    ? byChance(play, written, step, typed)
    : byDc(play, written, roll, roller, typed);
  const [passes, fails] = step === 'springs' ? ['gets past', 'sets off'] : ['passes', 'fails'];
  tell(play, say`${roller} ${passed ? passes : fails} ${check.name}`, {
    working: [working],
    outcome: { actorId: roller.id, passed },
  });
  return { roller, passed };
}
