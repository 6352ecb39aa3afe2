import { rollDice } from '@/lib/dice';
import { creatureName, isAway, type Actor, type Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { inMobs } from '@/lib/engine/fight/mobs';
import { announce, requireFight, tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Combatant, Fight } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { listOf } from '@/lib/engine/words';
import { reactionOf } from '@/lib/places/delve/reaction';
import type { Side } from '@/lib/prep/records/planned-fight';
import { readCreature } from '../creature';
import { loyaltyOf } from '../party/loyalty';
import type { WhiteboxPlay } from '../types';
import { creatureOf, fightersOn, isHelpless, isSeen, isStanding, mobName, SIDES } from './fighters';
import { note, notesOf, type MoraleCause } from './notes';

/** What one of them does, and what several do. */
const VERBS = {
  surrender: ['surrenders', 'surrender'],
  flee: ['flees', 'flee'],
  hold: ['holds', 'hold'],
  press: ['presses on', 'press on'],
  attack: ['attacks in a fury', 'attack in a fury'],
} as const;

type Nerve = keyof typeof VERBS;

function nerveInBands(total: number): Nerve {
  if (total <= 2) return 'surrender';
  if (total <= 5) return 'flee';
  if (total <= 8) return 'hold';
  return total <= 11 ? 'press' : 'attack';
}

/** The worst roll is a surrender here, as it is in bands. A hireling only ever runs. */
function nerveAgainstScore(total: number, actor: Actor): Nerve {
  if (total <= (moraleOf(actor) ?? total)) return 'hold';
  return total === 12 && !actor.hero ? 'surrender' : 'flee';
}

/** Null for a player's hero, and for a creature that never checks. */
export function moraleOf(actor: Actor): number | null {
  return actor.hero ? loyaltyOf(actor.hero) : (creatureOf(actor)?.morale ?? null);
}

/** Those on a side who could break, like with like. */
export function whoMayBreak(table: Table, side: Side): Actor[][] {
  const able = fightersOn(table, side).filter(
    (actor) => isStanding(actor) && !isHelpless(actor) && moraleOf(actor) !== null,
  );
  return inMobs(able, (actor) => actor);
}

/** Every cause that a side has just now, whether or not it has been offered. */
function causesOf(table: Table, fight: Fight, side: Side): Pick<MoraleCause, 'key' | 'words'>[] {
  const present = fightersOn(table, side).filter((actor) => !isAway(actor));
  const everyone: Combatant[] = [
    ...present.flatMap(({ combatant }) => combatant ?? []),
    ...fight.clearedAway.filter((each) => each.side === side),
  ];
  const fallenIds = present.filter(({ hero }) => hero?.fallen).map(({ id }) => id);
  const isDead = ({ id, standing }: Combatant): boolean =>
    standing === 'defeated' || fallenIds.includes(id);
  const dead = everyone.filter(isDead);
  if (dead.length === 0) return [];

  const left = everyone.filter((each) => each.standing === 'fighting' && !isDead(each));
  const leaders = dead
    .filter((each) => each.kind === 'creature')
    .filter(({ block }) => readCreature(table.frozen(block)).isLeader);
  const isHalved = left.length * 2 <= everyone.length;
  return [
    { key: `${side} death`, words: 'the first death' },
    ...(isHalved ? [{ key: `${side} half`, words: 'half strength' }] : []),
    ...leaders.map((each) => ({ key: each.id, words: `the fall of ${creatureName(each)}` })),
  ];
}

/** Offers a check for each new cause. An offer lapses with its cause, or with the last who could run. */
export function offerMorale(play: Play): void {
  const fight = activeFight(play.state);
  if (!fight) return;
  const known = notesOf(fight).moraleCauses;
  const causes = SIDES.flatMap((side) => {
    const earlier = known.filter((cause) => cause.side === side);
    const now = causesOf(play, fight, side);
    const fresh = now
      .filter(({ key }) => !earlier.some((cause) => cause.key === key))
      .map((cause) => ({ ...cause, side, isWaiting: true }));
    const all = [...earlier, ...fresh].filter(
      ({ key, isWaiting }) => !isWaiting || now.some((cause) => cause.key === key),
    );
    const isMoot = all.some(({ isWaiting }) => isWaiting) && whoMayBreak(play, side).length === 0;
    return isMoot ? all.map((cause) => ({ ...cause, isWaiting: false })) : all;
  });
  if (JSON.stringify(causes) !== JSON.stringify(known)) note(fight, { moraleCauses: causes });
}

/** Why a side's morale is on offer: "the first death and half strength". Blank when it is not. */
export function moraleDue(fight: Fight, side: Side): string {
  const waiting = notesOf(fight).moraleCauses.filter(
    (each) => each.side === side && each.isWaiting,
  );
  return listOf(waiting.map(({ words }) => words));
}

/** The foes first, since theirs is the check that may end the fight. */
export function sidesDueMorale(fight: Fight): Side[] {
  return SIDES.toReversed().filter((side) => moraleDue(fight, side) !== '');
}

function closeOffer(fight: Fight, side: Side): void {
  const moraleCauses = notesOf(fight).moraleCauses.map((cause) =>
    cause.side === side ? { ...cause, isWaiting: false } : cause,
  );
  note(fight, { moraleCauses });
}

export function waiveMorale(play: Play, side: Side): string {
  const fight = requireFight(play);
  const due = moraleDue(fight, side);
  if (due === '') refuse('No morale check is waiting.');
  closeOffer(fight, side);
  tell(play, say`No morale check for ${due}`, { quiet: true });
  return 'passing over morale';
}

function twoDice(play: Play, typed: number | null): { total: number; working: string } {
  if (typed === null) return rollDice('2d6', play.dice);
  return { total: typed, working: `${typed}, typed in` };
}

function breakRanks(play: Play, actors: Actor[], nerve: 'flee' | 'surrender'): void {
  for (const { combatant } of actors) {
    if (combatant) combatant.standing = nerve === 'flee' ? 'fled' : 'surrendered';
  }
  const [first, ...others] = actors.filter(isSeen);
  if (!first) return;
  const [one, many] = VERBS[nerve];
  if (others.length === 0) announce(play, say`${first} ${one}.`);
  else announce(play, say`${others.length + 1} of them break, and ${many}.`);
}

/** One roll for the side, which each kind on it meets with its own score. */
export function checkMorale(play: WhiteboxPlay, side: Side, typed: number | null): string {
  const fight = requireFight(play);
  const mobs = whoMayBreak(play, side);
  if (mobs.length === 0) refuse('Nobody on that side checks morale.');
  const { total, working } = twoDice(play, typed);

  const fates = mobs.flatMap((mob) => {
    const [first] = mob;
    if (!first) return [];
    const isByScore = first.hero !== null || play.ruleSettings.morale === 'score';
    const nerve = isByScore ? nerveAgainstScore(total, first) : nerveInBands(total);
    const score = isByScore ? ` (${first.hero ? 'loyalty' : 'morale'} ${moraleOf(first)})` : '';
    const words = `${mobName(mob)}${score} ${VERBS[nerve][mob.length === 1 ? 0 : 1]}`;
    return { mob, nerve, words };
  });
  tell(play, say`Morale ${total}: ${listOf(fates.map(({ words }) => words))}`, {
    working: [working],
  });
  for (const nerve of ['flee', 'surrender'] as const) {
    const broken = fates.filter((fate) => fate.nerve === nerve).flatMap(({ mob }) => mob);
    breakRanks(play, broken, nerve);
  }
  closeOffer(fight, side);
  return 'the morale check';
}

export function rollReaction(play: Play, typed: number | null): string {
  const { total, working } = twoDice(play, typed);
  tell(play, say`Reaction ${total}: ${reactionOf(total)}`, { working: [working] });
  return 'a reaction roll';
}
