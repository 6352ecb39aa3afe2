import { heroActor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { resourceOf, setResource } from '../actor-state';
import { challengeOf, isTold } from '../atlas/interaction';
import { nameOfAttempt, tryChallenge } from '../challenges/attempt';
import type { CommandOf } from '../commands';
import { adventurers } from '../company';
import { percentUp } from '../percent';
import type { OddwaterPlay } from '../types';
import { approach, refuseAsMisplayed, type Encounter } from './approach';
import { payPrize } from './pay-prize';
import { cuePlayed } from './journey-cue';
import { requireFreeToMove } from './readiness';
import { ruling } from './rulings';
import { noteOutcome } from './settle';

export function attemptAt(play: OddwaterPlay, command: CommandOf<'attemptAt'>): string {
  const { book, run, location, interaction, dealing, ledgerId, ledgerName, rulings } = approach(
    play,
    command,
  );
  const challenge = challengeOf(interaction) ?? refuseAsMisplayed(interaction);
  const { name } = interaction;
  const passed = tryChallenge(
    play,
    { id: ledgerId, name: ledgerName, challenge, hasPaid: dealing.isWon, rulings },
    { ...command, granted: [...command.granted, ...run.story] },
  );
  const { resolves } = passed ? challenge.success : challenge.failure;
  noteOutcome(play, book.id, location, interaction, {
    attempts: dealing.attempts + 1,
    ...(passed && { isWon: true }),
    ...(resolves && { outcome: passed ? 'done' : 'failed' }),
  });
  const attempted = { pointId: ledgerId, count: dealing.attempts + 1, passed };
  cuePlayed(play, ledgerId, command.show ? attempted : undefined);
  return nameOfAttempt(name, challenge);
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
  encounter: Encounter,
  command: CommandOf<'playOut'>,
): string {
  const { name, prize } = encounter.interaction;
  tell(play, say`Played: ${name}`, { working: encounter.rulings });
  payPrize(play, encounter, prize, command);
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
  cuePlayed(play, encounter.ledgerId);
  return label;
}

/** Players may skip a conversation. Anything else takes the GM's ruling. Neither pays. */
export function skip(play: OddwaterPlay, command: CommandOf<'skip'>): string {
  const { book, location, interaction, ledgerId, rulings } = approach(play, command);
  const { name, kind } = interaction;
  const bars =
    kind === 'conversation' ? [] : [`${name} is no conversation, so it cannot be skipped.`];
  const working = [...rulings, ...ruling(bars, command.overrule)];
  tell(play, say`The Company skips ${name}`, { working });
  noteOutcome(play, book.id, location, interaction, { outcome: 'skipped' });
  cuePlayed(play, ledgerId);
  return `skipping ${name}`;
}
