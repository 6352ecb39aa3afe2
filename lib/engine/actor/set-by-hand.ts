import * as z from 'zod';
import { nameSchema } from '@/lib/prep/records/fields';
import { sideSchema, visibilitySchema } from '@/lib/prep/records/planned-fight';
import { requireActor, requireActors, type Actor } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { aliasForTyped } from '../fight/known-as';
import { assignMarks, publicName } from '../fight/marks';
import { settleOrder, slotOf } from '../fight/order';
import { acSchema, hpSchema, initiativeSchema, maxHpSchema, targetsSchema } from '../inputs';
import { announce, requireFight, tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Combatant, CreatureCombatant } from '../state/fight';
import { activeFight } from '../state/table-state';
import { sameName, whoOf } from '../words';
import { defeat, reviveIfHealed } from './health';
import { dropShape } from './shapes';

const changesSchema = z
  .object({
    hp: hpSchema,
    tempHp: hpSchema,
    maxHp: maxHpSchema,
    ac: acSchema,
    initiative: initiativeSchema,
    name: nameSchema,
    alias: z.string().trim().max(200),
    side: sideSchema,
    visibility: visibilitySchema,
    standing: z.enum(['fighting', 'fled', 'surrendered']),
  })
  .partial();

export type ChangesByHand = z.infer<typeof changesSchema>;

const WORDS = {
  party: "is on the party's side",
  foes: "is on the foes' side",
  shown: 'is shown to the players',
  hidden: 'is hidden from the players',
  untilActs: 'is hidden until it acts',
  fighting: 'is back in the fight',
  fled: 'flees',
  surrendered: 'surrenders',
};

function inFight(actor: Actor): Combatant {
  return actor.combatant ?? refuse(`${actor.name} is not in the fight.`);
}

function asCreature(actor: Actor): CreatureCombatant {
  if (actor.combatant?.kind === 'creature') return actor.combatant;
  return refuse(`Change that on ${actor.name}'s sheet, on the Party page.`);
}

/** What follows from HP that were set, and not lost or regained. */
function settleStanding(play: Play, actor: Actor): void {
  if (actor.vitals.hp === 0 && actor.shape) {
    dropShape(play, actor);
  } else if (actor.vitals.hp === 0) {
    if (!actor.hero) defeat(play, actor);
    play.rules.downedByHand?.(play, actor);
  } else if (actor.hero?.fallen) {
    actor.hero.fallen = false;
    tell(play, say`${actor} lives again`);
  } else {
    reviveIfHealed(play, actor);
  }
}

function setNumbers(play: Play, actor: Actor, changes: ChangesByHand): void {
  function set(what: string, from: number | null, to: number): number {
    if (from !== to) tell(play, say`${actor}'s ${what} set by hand: ${from ?? 'none'} → ${to}`);
    return to;
  }

  const { vitals } = actor;
  const { tempHp, ac, initiative, maxHp = actor.maxHp } = changes;
  // The rules may hold them to less than a new maximum, as exhaustion does.
  const most = maxHp === actor.maxHp ? maxHp : (play.rules.maxHpOf?.(vitals, maxHp) ?? maxHp);
  const hp = changes.hp ?? Math.min(vitals.hp, most);
  if (hp > most) refuse(`${actor.name} can have ${most} HP at most. Raise the maximum first.`);

  if (maxHp !== actor.maxHp) {
    (vitals.shape ?? asCreature(actor)).maxHp = set('maximum HP', actor.maxHp, maxHp);
  }
  if (hp !== vitals.hp) {
    vitals.hp = set('HP', vitals.hp, hp);
    settleStanding(play, actor);
  }
  if (tempHp !== undefined) vitals.tempHp = set('temporary HP', vitals.tempHp, tempHp);
  if (ac !== undefined && ac !== actor.ac) inFight(actor).acByHand = set('AC', actor.ac, ac);
  if (initiative !== undefined) {
    const fight = requireFight(play);
    inFight(actor).initiative = set('initiative', inFight(actor).initiative, initiative);
    if (fight.round === 0) inFight(actor).keepsInitiative = true;
    settleOrder(play, fight, [slotOf(fight, actor.id)?.id ?? actor.id]);
  }
}

function setNames(play: Play, actor: Actor, { name, alias }: ChangesByHand): void {
  if (name === undefined && alias === undefined) return;
  const creature = asCreature(actor);
  const known = publicName(creature);
  // Clearing an alias is an unmasking, so only one who had none takes an NPC's with a new name.
  const takesAlias = name !== undefined && name !== creature.name && !creature.alias && !alias;
  creature.name = name ?? creature.name;
  creature.alias = takesAlias ? aliasForTyped(play.prep, name) : (alias ?? creature.alias);
  // Its letter told it from others of the old name.
  if (!sameName(known, publicName(creature))) creature.mark = null;
  tell(play, say`${actor} is ${creature.name}, and players see ${publicName(creature)}`);
}

function setPlace(play: Play, actor: Actor, { side, visibility, standing }: ChangesByHand): void {
  if (side && side !== inFight(actor).side) {
    inFight(actor).side = side;
    tell(play, say`${actor} ${WORDS[side]}`);
    settleOrder(play, requireFight(play));
  }
  if (visibility && visibility !== inFight(actor).visibility) {
    inFight(actor).visibility = visibility;
    tell(play, say`${actor} ${WORDS[visibility]}`);
  }
  if (standing && standing !== inFight(actor).standing) {
    if (standing === 'fighting' && !actor.hero && actor.vitals.hp === 0) {
      refuse(`${actor.name} has no HP left. Heal it to bring it back.`);
    }
    inFight(actor).standing = standing;
    tell(play, say`${actor} ${WORDS[standing]}`);
    announce(play, say`${actor} ${WORDS[standing]}.`);
  }
}

/** Someone who was hidden until they act has now acted. */
export function revealByActing(play: Play, { combatant }: Actor): void {
  const fight = activeFight(play.state);
  if (!fight || combatant?.visibility !== 'untilActs') return;
  combatant.visibility = 'shown';
  assignMarks(fight);
}

function deedOf({ standing, visibility, side, ...rest }: ChangesByHand): string {
  const returns = {
    fighting: 'the return of',
    fled: 'the flight of',
    surrendered: 'the surrender of',
  };
  if (standing) return returns[standing];
  if (visibility) return visibility === 'shown' ? 'showing' : 'hiding';
  return side && Object.keys(rest).length === 0 ? 'the change of side by' : 'setting by hand for';
}

export const setByHand = defineCommand({
  schema: z.object({
    type: z.literal('actor.set'),
    targetIds: targetsSchema,
    changes: changesSchema,
  }),
  run(play, { targetIds, changes }) {
    const targets = requireActors(play, targetIds);
    for (const { id } of targets) {
      // Looked up one by one, since what befalls one may change the shape of the next.
      const target = requireActor(play, id);
      setNumbers(play, target, changes);
      setNames(play, target, changes);
      setPlace(play, target, changes);
    }
    const fight = activeFight(play.state);
    if (fight) assignMarks(fight);
    return `${deedOf(changes)} ${whoOf(targets)}`;
  },
});
