import type { Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { requireSession } from '@/lib/engine/night/session-commands';
import { checked } from '@/lib/engine/parse-once';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Hero } from '@/lib/engine/state/party';
import { findRecord } from '@/lib/prep/records';
import type { CommandOf } from '../commands';
import { adventurers, companyOf } from '../company';
import type { House } from '../house';
import { scalingFor } from '../rewards/chain';
import { payoutOf, type Payout } from '../rewards/payout';
import { houseOf } from '../settings';
import type { Tier } from '../tiers';
import type { OddwaterPlay } from '../types';
import { challengeSchema, type Approach, type Challenge } from './challenge';
import { harmHeroes, losses, winnings } from './consequences';
import { judge, type Judgement } from './judge';
import { describeRequirement, isMet, type Circumstances } from './requirements';
import { challengeTopic, outcomeSource, standingOf } from './standing';

export const VERDICTS = {
  check: { passed: 'success', failed: 'failure' },
  puzzle: { passed: 'solved', failed: 'a wrong answer' },
  hazard: { passed: 'avoided', failed: 'it strikes' },
  chest: { passed: 'opened', failed: 'shut' },
};

/** What success would pay. The dialog shows this before the roll, and the receipt after it. */
export function prizeOf(
  table: Table,
  house: House,
  challenge: Challenge,
  tier: Tier | undefined,
  { daring, bonusItems }: Pick<Judgement, 'daring' | 'bonusItems'>,
): Payout {
  const { prize, adjustments } = challenge;
  const scaling = scalingFor(companyOf(table), house, tier ?? challenge.tier, adjustments);
  return payoutOf(
    table,
    house,
    { ...prize, items: [...prize.items, ...bonusItems] },
    scaling,
    daring,
  );
}

export function unmetRequirements(
  circumstances: Circumstances,
  challenge: Challenge,
  approach: Approach | undefined,
): string[] {
  return [...challenge.requirements, ...(approach?.requirements ?? [])]
    .filter((requirement) => !isMet(circumstances, requirement))
    .map(describeRequirement);
}

function requireChallenge(play: OddwaterPlay, id: string): { name: string; challenge: Challenge } {
  const record =
    findRecord(play.prep, 'rules', id) ?? refuse('That challenge is no longer in the prep.');
  return { name: record.name, challenge: checked(challengeSchema, record.body) };
}

function approachOf({ form, approaches }: Challenge, id: string | undefined): Approach | undefined {
  if (form !== 'check') return undefined;
  const isObvious = id === undefined && approaches.length === 1;
  return (
    (isObvious ? approaches[0] : approaches.find((each) => each.id === id)) ??
    refuse('Choose an approach.')
  );
}

function whoTries(play: OddwaterPlay, heroId: string | undefined): Hero {
  const hero = adventurers(play).find(({ id }) => heroId === undefined || id === heroId);
  return hero ?? refuse('It takes a living, active hero to try.');
}

function requireUnguarded(play: OddwaterPlay, name: string, { form, fightId }: Challenge): void {
  const guard = form === 'chest' && fightId !== null && findRecord(play.prep, 'fight', fightId);
  if (guard) refuse(`${name} pays only through its fight, ${guard.name}.`);
}

/** A challenge that can still be tried, whether it is in the prep or in a book. */
interface Trial {
  /** What its receipts are filed under. */
  id: string;
  name: string;
  challenge: Challenge;
  hasPaid: boolean;
  /** What the GM has overruled to get this far. */
  rulings?: string[];
}

/** Judges one attempt and writes its receipt. Returns whether it passed. */
export function tryChallenge(
  play: OddwaterPlay,
  { id, name, challenge, hasPaid, rulings = [] }: Trial,
  command: Omit<CommandOf<'attempt'>, 'type' | 'challengeId'>,
): boolean {
  const house = houseOf(play.ruleSettings);
  const circumstances = { table: play, house, granted: command.granted };
  const hero = whoTries(play, command.heroId);
  const approach = approachOf(challenge, command.approachId);
  const unmet = unmetRequirements(circumstances, challenge, approach).join('; ');
  if (unmet && !command.overrule) refuse(`${name} requires ${unmet}.`);

  const judgement = judge(circumstances, challenge, approach, command, play.dice);
  const { passed } = judgement;
  const outcome = passed ? challenge.success : challenge.failure;
  const pays = passed && !hasPaid;
  const lost = losses(play, outcome);
  // Whoever a lethal injury kills has fallen before the XP is given out.
  const harm = harmHeroes(play, outcome, hero, command.injury);
  const won = pays
    ? winnings(play, challenge.prize, prizeOf(play, house, challenge, command.tier, judgement))
    : { changes: [], working: passed ? ['It has paid already, and pays once'] : [] };

  const verdict = VERDICTS[challenge.form][passed ? 'passed' : 'failed'];
  const ruling = unmet ? [`By the GM's ruling, without ${unmet}`] : [];
  const isFinal = pays || (!passed && outcome.resolves);
  const { working } = writeReceipt(play, {
    name: `${name}: ${verdict}`,
    reason: 'check',
    changes: [...won.changes, ...lost.changes],
    working: [
      ...rulings,
      ...ruling,
      ...judgement.working,
      ...won.working,
      ...harm,
      ...lost.working,
    ],
    topic: challengeTopic(id),
    source: isFinal ? outcomeSource(id, passed) : undefined,
    sessionId: command.sessionId,
    show: command.show && won.changes.some(({ amount }) => amount > 0),
    mayBeEmpty: true,
  });
  const told = outcome.text ? `${verdict}. ${outcome.text}` : verdict;
  tell(play, say`${name}: ${told}`, { working, outcome: { actorId: hero.id, passed } });
  return passed;
}

/** What Undo calls it. */
export function nameOfAttempt(name: string, { form }: Challenge): string {
  return form === 'chest' ? `opening ${name}` : `the attempt at ${name}`;
}

export function attempt(play: OddwaterPlay, command: CommandOf<'attempt'>): string {
  const { challengeId: id, sessionId } = command;
  const { name, challenge } = requireChallenge(play, id);
  if (sessionId) requireSession(play, sessionId);
  const standing = standingOf(id, challenge, play.recalled);
  if (standing.isResolved) refuse(`${name} is resolved already. Its receipt is in the ledger.`);
  requireUnguarded(play, name, challenge);
  tryChallenge(play, { id, name, challenge, hasPaid: standing.isWon }, command);
  return nameOfAttempt(name, challenge);
}

/** It is only logged: nothing is rolled and nothing is resolved. */
export function leave(play: OddwaterPlay, { challengeId }: CommandOf<'leave'>): string {
  const { name } = requireChallenge(play, challengeId);
  tell(play, say`The Company leaves ${name} alone`);
  return `leaving ${name}`;
}
