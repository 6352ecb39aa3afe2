import { heroActor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { resourceOf, setResource } from '../actor-state';
import { challengeOf, isTold, KIND_NAMES, type Interaction } from '../atlas/interaction';
import { tryChallenge } from '../challenges/attempt';
import { winnings } from '../challenges/consequences';
import { challengeTopic, outcomeSource } from '../challenges/standing';
import type { CommandOf } from '../commands';
import { adventurers, companyOf } from '../company';
import { percentUp } from '../percent';
import { scalingFor } from '../rewards/chain';
import { payoutOf } from '../rewards/payout';
import type { OddwaterPlay } from '../types';
import { approach, type Encounter } from './approach';
import { requireFreeToMove } from './readiness';
import { ruling } from './rulings';
import { noteOutcome } from './settle';

export function refuseAsMisplayed({ name, kind }: Interaction): never {
  return refuse(`${name} is not played that way. Its kind is ${KIND_NAMES[kind]}.`);
}

export function attemptAt(play: OddwaterPlay, command: CommandOf<'attemptAt'>): string {
  const { book, run, location, interaction, dealing, ledgerId, rulings } = approach(play, command);
  const challenge = challengeOf(interaction) ?? refuseAsMisplayed(interaction);
  const { name } = interaction;
  const passed = tryChallenge(
    play,
    { id: ledgerId, name, challenge, hasPaid: dealing.isWon, rulings },
    { ...command, granted: [...command.granted, ...run.story] },
  );
  const { resolves } = passed ? challenge.success : challenge.failure;
  noteOutcome(play, book.id, location, interaction, {
    attempts: dealing.attempts + 1,
    ...(passed && { isWon: true }),
    ...(resolves && { outcome: passed ? 'done' : 'failed' }),
  });
  return `the attempt at ${name}`;
}

function makeCamp(play: OddwaterPlay, { interaction, rulings }: Encounter): string {
  requireFreeToMove(play);
  const { name, restoresPercent } = interaction;
  const regained = (now: number, most: number): number =>
    Math.max(now, Math.min(most, now + percentUp(most, restoresPercent)));
  const working = adventurers(play).map((hero) => {
    const before = hero.vitals.hp;
    const { left, max } = resourceOf(hero);
    hero.vitals.hp = regained(before, heroActor(play, hero).maxHp);
    setResource(hero, regained(left, max));
    return `${hero.name}: ${before} → ${hero.vitals.hp} HP`;
  });
  tell(play, say`The Company rests at ${name}`, { working: [...rulings, ...working] });
  return `resting at ${name}`;
}

function tellAndPay(
  play: OddwaterPlay,
  { house, interaction, dealing, ledgerId, rulings }: Encounter,
  { sessionId, show }: CommandOf<'playOut'>,
): string {
  const { name, prize } = interaction;
  tell(play, say`Played: ${name}`, { working: rulings });
  if (dealing.isWon) return `playing ${name}`;
  const payout = payoutOf(play, house, prize, scalingFor(companyOf(play), house));
  const { changes, working } = winnings(play, prize, payout);
  const pays = changes.some(({ amount }) => amount > 0);
  if (pays || working.length > 0) {
    writeReceipt(play, {
      name,
      reason: 'reward',
      changes,
      working: [...rulings, ...working],
      topic: challengeTopic(ledgerId),
      source: outcomeSource(ledgerId, true),
      sessionId,
      show: show && pays,
      mayBeEmpty: true,
    });
  }
  return `playing ${name}`;
}

/** Settles what takes no roll: a conversation, a discovery, a plain event or a camp. */
export function playOut(play: OddwaterPlay, command: CommandOf<'playOut'>): string {
  const encounter = approach(play, command);
  const { book, location, interaction } = encounter;
  const isCamp = interaction.kind === 'camp';
  if (!isCamp && !isTold(interaction)) refuseAsMisplayed(interaction);
  const label = isCamp ? makeCamp(play, encounter) : tellAndPay(play, encounter, command);
  noteOutcome(play, book.id, location, interaction, { outcome: 'done', isWon: true });
  return label;
}

/** Players may skip a conversation. Anything else takes the GM's ruling. Neither pays. */
export function skip(play: OddwaterPlay, command: CommandOf<'skip'>): string {
  const { book, location, interaction, rulings } = approach(play, command);
  const { name, kind } = interaction;
  const bars =
    kind === 'conversation' ? [] : [`${name} is no conversation, so it cannot be skipped.`];
  const working = [...rulings, ...ruling(bars, command.overrule)];
  tell(play, say`The Company skips ${name}`, { working });
  noteOutcome(play, book.id, location, interaction, { outcome: 'skipped' });
  return `skipping ${name}`;
}
