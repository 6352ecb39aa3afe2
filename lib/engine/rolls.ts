import { rollDice, signed } from '@/lib/dice';
import { requireActor, type Actor } from './actors';
import { say } from './events';
import { newId, tell, type Play } from './play';
import { refuse } from './refusal';
import type { RollRequest } from './state/prompt';

const MAX_OPEN_PROMPTS = 1000;

export interface RollResult {
  total: number;
  /** The face of the die, when the request said that it matters. */
  face: number | null;
  working: string;
  /** Set when the GM gave only the outcome. It stands whatever the DC. */
  passed?: boolean;
}

export function rollByApp(play: Play, request: RollRequest): RollResult {
  if (request.notation === '') return { total: 0, face: null, working: '' };
  const roll = rollDice(request.notation, play.dice);
  const die = roll.dice.find(({ sides, kept }) => kept && sides === request.face?.sides);
  return { total: roll.total, face: die?.value ?? null, working: roll.working };
}

export type TypedAnswer = number | { total: number } | { passed: boolean };

function byFace(play: Play, face: NonNullable<RollRequest['face']>, typed: number): RollResult {
  if (typed < 1 || typed > face.sides) {
    const added = face.bonus === 0 ? '' : ` The ${signed(face.bonus)} is added.`;
    refuse(`Type the die as it lies, from 1 to ${face.sides}.${added}`);
  }
  const extra = face.dice ? rollDice(`0${face.dice}`, play.dice).total : 0;
  const total = typed + face.bonus + extra;
  const bonus = face.bonus === 0 ? '' : ` ${face.bonus < 0 ? '−' : '+'} ${Math.abs(face.bonus)}`;
  const dice = face.dice ? ` ${face.dice} (${signed(extra)})` : '';
  const working = `d${face.sides} (${typed}, typed in)${bonus}${dice} = ${total}`;
  return { total, face: typed, working };
}

export function rollByHand(
  play: Play,
  { face, dc, notation }: RollRequest,
  answer: TypedAnswer,
): RollResult {
  if (typeof answer === 'object' && 'passed' in answer) {
    if (dc === undefined) refuse('That roll needs its number.');
    const { passed } = answer;
    return { total: passed ? dc : dc - 1, face: null, working: 'rolled at the table', passed };
  }
  if (face && typeof answer === 'number') return byFace(play, face, answer);
  const total = typeof answer === 'number' ? answer : answer.total;
  if (total < 0 && !notation.includes('d20')) refuse('That roll cannot come to less than 0.');
  return { total, face: null, working: `${total}, typed in` };
}

function personRolls(play: Play, roller: Actor, { byGm, offer }: RollRequest): boolean {
  if (play.realDice || offer) return true;
  const { heroRolls, foeRolls } = play.settings;
  return roller.hero && !byGm ? heroRolls === 'players' : foeRolls === 'gm';
}

/**
 * Resumes the task at once if the app rolls, and otherwise leaves it waiting in a prompt. A task
 * carries what has been rolled so far, so nothing is ever rolled twice.
 */
export function askForRoll(play: Play, request: RollRequest, task: unknown): void {
  const roller = requireActor(play, request.rollerId);
  if (!personRolls(play, roller, request)) {
    play.rules.resume(play, task, rollByApp(play, request));
    return;
  }
  const { prompts } = play.state.now;
  if (prompts.length >= MAX_OPEN_PROMPTS) {
    refuse('1,000 rolls are waiting already. Answer or skip some first.');
  }
  prompts.push({
    id: newId(play),
    rollerName: roller.name,
    request,
    task,
    stepId: play.output.stepId,
    realDice: play.realDice,
  });
}

export function dropMootPrompts(play: Play): void {
  const { now } = play.state;
  const moot = now.prompts.filter(({ task }) => play.rules.isMoot?.(play, task));
  if (moot.length === 0) return;
  now.prompts = now.prompts.filter((prompt) => !moot.includes(prompt));
  for (const { rollerName, request } of moot) {
    tell(play, say`${rollerName}'s ${request.purpose} no longer matters`, { quiet: true });
  }
}
