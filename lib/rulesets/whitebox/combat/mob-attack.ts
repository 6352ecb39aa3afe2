import { rollDice, withBonus } from '@/lib/dice';
import { loseHp } from '@/lib/engine/actor/health';
import { isOut, type Actor } from '@/lib/engine/actors';
import { say, type Phrase } from '@/lib/engine/events';
import { sumOf } from '@/lib/engine/numbers';
import { announce, tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { counted } from '@/lib/engine/words';
import { acWords } from '../creature-figures';
import type { WhiteboxPlay } from '../types';
import type { MobAttackCommand } from './commands';
import { hasActed, isAlive, isSeen, mobName, mobOf } from './fighters';
import { beginStriking, damageFrom, judgeHit, readStrike, type Strike } from './strike';
import { slay } from './wounds';

const MOST_NAMED = 8;

/** What has fallen on one target. */
interface Tally {
  target: Actor;
  hits: number;
  damage: number;
  working: string[];
}

/** One blow. Its damage is null where the dice have yet to say. */
interface Swing {
  isHit: boolean;
  isCritical: boolean;
  damage: number | null;
  working: string;
}

type Swinger = (target: Actor) => Swing;

function rolledSwings(play: WhiteboxPlay, { bonus }: Strike, strikers: Actor[]): Swinger[] {
  return strikers.map(({ name }) => (target) => {
    const { total, working } = rollDice(withBonus('d20', bonus), play.dice);
    const verdict = judgeHit(play, target, { total, face: total - bonus });
    return { ...verdict, damage: null, working: `${name}: ${working}` };
  });
}

/** The GM has thrown a fistful of dice and counted. Only the hits are dealt out. */
function typedSwings(hits: number, damage: number | null, blows: number): Swinger[] {
  if (hits > blows) refuse(`They strike ${counted(blows, 'blow')}, so ${hits} cannot hit.`);
  if (damage !== null && (damage < hits || (hits === 0 && damage > 0))) {
    refuse(`${counted(hits, 'hit')} cannot come to ${damage} damage.`);
  }
  const shareOf = (total: number, place: number): number =>
    Math.floor(total / hits) + (place < total % hits ? 1 : 0);
  return Array.from({ length: hits }, (_, place) => () => ({
    isHit: true,
    isCritical: false,
    damage: damage === null ? null : shareOf(damage, place),
    working: 'Typed in',
  }));
}

function land(play: Play, tally: Tally, dice: string, swing: Swing): void {
  const { isHit, isCritical, working } = swing;
  if (isHit) tally.hits += 1;
  if (!isHit || dice === '') {
    tally.working.push(`${working}, ${isHit ? 'hit' : 'miss'}`);
    return;
  }
  const roll =
    swing.damage === null
      ? rollDice(dice, play.dice)
      : { total: swing.damage, working: `${swing.damage}` };
  const amount = damageFrom(roll.total, isCritical);
  tally.damage += amount;
  const lost = loseHp(tally.target, amount);
  const doubled = isCritical ? ', doubled' : '';
  tally.working.push(`${working}, hit for ${roll.working}${doubled} (${lost.working})`);
}

/** Blows go round the targets, passing over the dead. It returns how many had nobody left. */
function dealOut(play: Play, tallies: Tally[], dice: string, swingers: Swinger[]): number {
  const waiting = [...tallies];
  for (const [place, swinger] of swingers.entries()) {
    const tally = waiting.shift();
    if (!tally) return swingers.length - place;
    land(play, tally, dice, swinger(tally.target));
    if (isAlive(tally.target)) waiting.push(tally);
  }
  return 0;
}

function joined(phrases: Phrase[]): Phrase {
  return phrases.flatMap((phrase, place) => (place === 0 ? phrase : [', ', ...phrase]));
}

/** "Brann 18, Ila 25 (dead)". */
function whoTookWhat(struck: Tally[]): Phrase {
  const named = struck.slice(0, MOST_NAMED).map(({ target, damage, hits }) => {
    const took = damage > 0 ? `${damage}` : `× ${hits}`;
    return say`${target} ${took}${isAlive(target) ? '' : ' (dead)'}`;
  });
  const rest = struck.slice(MOST_NAMED);
  const dead = rest.filter(({ target }) => !isAlive(target)).length;
  const others = `${rest.length} more${dead > 0 ? ` (${dead} dead)` : ''}`;
  return joined(rest.length > 0 ? [...named, [others]] : named);
}

function inOneLine(who: string, { attack }: Strike, tallies: Tally[], unspent: number): Phrase {
  const struck = tallies.filter(({ hits }) => hits > 0);
  const hits = sumOf(struck, (tally) => tally.hits);
  const damage = sumOf(struck, (tally) => tally.damage);
  if (hits === 0) return [who, ': none hit'];
  return [
    ...say`${who}: ${hits} hit`,
    ...(damage > 0 ? say` for ${damage}` : []),
    ' · ',
    ...whoTookWhat(struck),
    ...(attack.onHit ? [` · each hit: ${attack.onHit}`] : []),
    ...(unspent > 0 ? [` · nobody left for ${counted(unspent, 'blow')}`] : []),
  ];
}

/** Players hear who was hit, and not by how many, since some of the mob may be hidden. */
function announceHits(play: Play, tallies: Tally[]): void {
  const seen = tallies.filter(({ target, working }) => isSeen(target) && working.length > 0);
  const hit = seen.filter(({ hits }) => hits > 0).map(({ target }) => target);
  if (hit.length === 0) return;
  const names = hit
    .slice(0, MOST_NAMED)
    .map((target) => say`${target}${isAlive(target) ? '' : ' (slain)'}`);
  const others = hit.length > MOST_NAMED ? ' and others' : '';
  announce(play, ['Blows fall on ', ...joined(names), `${others}.`]);
}

/** The one line has said it all, so the dice and the deaths are only for the full account. */
function tellDetail(play: Play, tallies: Tally[]): void {
  const from = play.output.events.length;
  for (const { target, working } of tallies.filter((tally) => tally.working.length > 0)) {
    tell(play, say`On ${target}, AC ${acWords(target.ac)}`, { working });
    if (!isAlive(target)) slay(play, target);
  }
  for (const event of play.output.events.slice(from)) event.quiet = true;
}

export function mobAttack(play: WhiteboxPlay, command: MobAttackCommand): string {
  const { reach, hits, damage } = command;
  if (hits === null && damage !== null) refuse('Type how many hit, too.');
  const strike = readStrike(play, command);
  const { actor, attack, targets } = strike;
  const ready = mobOf(play, actor).filter((each) => !isOut(each) && !hasActed(play, each));
  if (ready.length === 0) refuse('None of them has a blow left this round.');

  const strikers = ready.slice(0, reach ?? undefined);
  const blows = strikers.flatMap((each) => Array.from({ length: attack.count }, () => each));
  const swingers =
    hits === null ? rolledSwings(play, strike, blows) : typedSwings(hits, damage, blows.length);
  const tallies = targets.map((target): Tally => ({ target, hits: 0, damage: 0, working: [] }));
  beginStriking(play, strikers);
  const unspent = dealOut(play, tallies, attack.damage, swingers);

  const name = mobName(strikers);
  const who = `${name} ${strikers.length === 1 ? 'attacks' : 'attack'}`;
  tell(play, inOneLine(who, strike, tallies, unspent));
  tellDetail(play, tallies);
  announceHits(play, tallies);
  return `the attack of ${name}`;
}
