import { requireOnTable, type Actor } from '@/lib/engine/actors';
import { libraryBlock } from '@/lib/engine/fight/recruits';
import { requireFight } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { ordinal } from '@/lib/engine/words';
import type { Deed, Strike } from '../combat/deed';
import { openAccount } from '../combat/latest';
import { perform } from '../combat/perform';
import { checkAble, sideOf, strikesOf } from '../combat/plan';
import { amend, reactionByCasting } from '../combat/react';
import type { CommandOf } from '../commands';
import { REACTION } from '../counters';
import type { FifthPlay } from '../types';
import { castingFor, ongoingSpells, wayAt } from './casting';
import { spellNamed } from './spell-book';
import { spellMove } from './spell-move';
import type { SpellRule } from './spell-rule';

type Cast = CommandOf<'cast'>;

/** A spell on particular victims is over once they are free. One on a place, such as web, is not. */
function endsWithLast(rule: SpellRule): boolean {
  const { effect, save, attack, aim, repeats, area, transforms } = rule;
  if (!effect || repeats || area) return false;
  if (transforms) return aim !== 'several';
  if (!(save ?? attack ?? effect.endsOn)) return false;
  return aim === 'one' || effect.eachTurn?.ends === true;
}

/** Someone on the caster's own side takes a new shape willingly. */
function withoutWillingSaves(play: FifthPlay, caster: Actor, strike: Strike): Strike[] {
  const { save, ...move } = strike.move;
  const isWilling = (id: string): boolean => sideOf(requireOnTable(play, id)) === sideOf(caster);
  const willing = {
    move: { ...move, ...(save?.effect && { effect: save.effect }) },
    targetIds: strike.targetIds.filter(isWilling),
  };
  const others = { ...strike, targetIds: strike.targetIds.filter((id) => !isWilling(id)) };
  return [willing, others].filter(({ targetIds }) => targetIds.length > 0);
}

function creatureOf(
  play: FifthPlay,
  rule: SpellRule,
  { creature }: Cast,
): Pick<Deed, 'summons' | 'shapeId'> {
  if (rule.transforms && !creature) {
    refuse(`${rule.name} needs a shape. Choose the creature to turn into, and cast it again.`);
  }
  if (!creature || !(rule.summons ?? rule.transforms)) return {};
  libraryBlock(play, creature.creatureId);
  if (!rule.summons) return { shapeId: creature.creatureId };
  requireFight(play);
  return { summons: { ...creature, ...rule.summons } };
}

/** What lasts on the caster's side of a new casting. */
function upkeep(
  play: FifthPlay,
  rule: SpellRule,
  area: Deed['keeps'],
  { onNobody }: Cast,
): Partial<Deed> {
  const lasts = rule.lasts && { lasts: rule.lasts };
  const marker = rule.repeats && !rule.concentration ? { name: rule.name, ...lasts } : undefined;
  const keeps = area ?? marker;
  return {
    ...(keeps && { keeps }),
    ...(rule.concentration && {
      concentration: { ...lasts, endsWithLast: !onNobody && endsWithLast(rule) },
      sustainedBy: play.commandId,
    }),
  };
}

export function cast(play: FifthPlay, command: Cast): string {
  const actor = requireOnTable(play, command.actorId);
  const rule = spellNamed(command.spell) ?? refuse(`No spell is called "${command.spell}".`);
  const ongoing = command.again
    ? ongoingSpells(actor).find((each) => each.rule === rule)
    : undefined;
  if (command.again && !ongoing) refuse(`${actor.name}'s ${rule.name} has ended. Cast it anew.`);
  if (command.slot !== undefined && command.slot < rule.level) {
    refuse(`${rule.name} takes a slot of ${ordinal(rule.level)} level or higher.`);
  }

  const casting = castingFor(actor, rule, command.dc);
  const { slot, key } = ongoing
    ? { slot: ongoing.slot, key: undefined }
    : wayAt(casting, rule.level > 0 ? command.slot : undefined);
  const reaction = reactionByCasting(play, actor, rule.name);
  if (reaction) {
    amend(play, { ...reaction, way: { slot, ...(key && { key }) } }, command.overrule);
    return `${actor.name}'s ${rule.name}`;
  }

  const { move, strikes: count, area } = spellMove(rule, casting.caster, slot, Boolean(ongoing));
  const moves = command.onNobody ? [] : Array.from({ length: count }, () => move);
  const strikes = strikesOf(play, moves, command);
  const keys = [...(key ? [key] : []), ...(rule.isReaction ? [REACTION] : [])];
  const deed: Deed = {
    id: play.commandId,
    actorId: actor.id,
    name: rule.name,
    kind: 'spell',
    costs: keys.map((each) => ({ key: each, amount: 1 })),
    strikes: rule.transforms
      ? strikes.flatMap((each) => withoutWillingSaves(play, actor, each))
      : strikes,
    casting: { spell: rule.name, slot },
    ...(command.total !== undefined && { total: command.total }),
    ...(rule.stabilises && { stabilises: true }),
    ...(ongoing ? ongoing.key && { sustainedBy: ongoing.key } : upkeep(play, rule, area, command)),
    ...creatureOf(play, rule, command),
    reactions: [],
  };
  checkAble(play, actor, deed.costs, command.overrule);
  openAccount(play, deed);
  perform(play, deed);
  return `${actor.name}'s ${rule.name}`;
}
