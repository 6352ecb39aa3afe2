import { revealByActing } from '@/lib/engine/actor/set-by-hand';
import { requireActors, requireHero, requireOnTable, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { itemChanges } from '@/lib/engine/ledger/share-out';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { announce, tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { PURSE } from '@/lib/engine/state/party';
import { whoOf } from '@/lib/engine/words';
import { note, resourceOf, setResource } from '../actor-state';
import type { CommandOf } from '../commands';
import type { House } from '../house';
import { houseIn } from '../tuning';
import type { OddwaterPlay } from '../types';
import { attack } from './attack';
import { borneBy, whyTurnIsLost } from './bearing';
import { takeEffect } from './land';
import { likelyTargetIds, movesOf, whyOutOfIt, whyUnaffordable, type Move } from './moves';
import { crossOffPlan } from './plan';
import type { Deed } from './tasks';

function requireStanding(play: OddwaterPlay, actor: Actor): void {
  const reason = whyOutOfIt(play, actor);
  if (reason) refuse(reason);
}

function targetsOf(
  play: OddwaterPlay,
  actor: Actor,
  { action }: Move,
  chosenIds: string[],
): Actor[] {
  const isSingle = action.targets === 'enemy' || action.targets === 'ally';
  const findsItsOwn = action.targets === 'self' || (!isSingle && chosenIds.length === 0);
  const targets = requireActors(
    play,
    findsItsOwn ? likelyTargetIds(play, actor, action) : chosenIds,
  );
  if (targets.length === 0) refuse(`Choose a target for ${action.name}.`);
  if (isSingle && targets.length > 1) refuse(`${action.name} has one target. Choose only one.`);
  for (const target of targets) requireStanding(play, target);
  return targets;
}

function payFor(play: OddwaterPlay, actor: Actor, move: Move): void {
  const shortfall = whyUnaffordable(actor, move);
  if (shortfall) refuse(shortfall);
  const { cost } = move.action;
  if (actor.hero && cost > 0) {
    const { name, left } = resourceOf(actor.hero);
    setResource(actor.hero, left - cost);
    tell(play, say`${actor} spends ${cost} ${name}`, {
      working: [`${left} → ${left - cost}`],
      quiet: true,
    });
  }
  if (move.supply === null) return;
  const changes = itemChanges(PURSE, [{ name: move.supply, count: 1 }], -1);
  writeReceipt(play, { name: `${actor.name} uses ${move.supply}`, reason: 'used', changes });
}

function deedOf(play: OddwaterPlay, house: House, actor: Actor, move: Move): Deed {
  const { action, dice, bonus, chances } = move;
  const multipliers = [
    { name: 'its own', outgoingPercent: move.outgoingPercent },
    ...borneBy(actor, house),
  ]
    .filter(({ outgoingPercent }) => outgoingPercent !== 100)
    .map(({ name, outgoingPercent: percent }) => ({ name, percent }));
  const fightId = actor.combatant ? play.state.now.fightId : null;
  const price =
    actor.hero && action.cost > 0 ? `${action.cost} ${resourceOf(actor.hero).name}` : '';
  const spent = move.supply ?? price;
  return { actorId: actor.id, fightId, action, dice, bonus, multipliers, chances, spent };
}

/** The price was paid as the action was chosen, and its other targets may have felt it since. */
export function tellWhatStaysSpent(play: OddwaterPlay, { spent }: Deed): void {
  if (spent) tell(play, say`The ${spent} stays spent. Undo the action to have it back`);
}

export function act(play: OddwaterPlay, command: CommandOf<'act'>): string {
  const actor = requireOnTable(play, command.actorId);
  const house = houseIn(play, play.ruleSettings);
  const move = movesOf(play, house, actor).find(({ key }) => key === command.move);
  if (!move) refuse(`${actor.name} has no such action, or the Company has run out.`);
  requireStanding(play, actor);
  const hold = actor.combatant && whyTurnIsLost(actor);
  if (hold && !command.overrule) {
    refuse(`${actor.name} ${hold}, and loses the turn. Tick "Act anyway" to overrule that.`);
  }
  if (hold) tell(play, say`${actor} acts by the GM's ruling`, { quiet: true });

  const targets = targetsOf(play, actor, move, command.targetIds);
  payFor(play, actor, move);
  revealByActing(play, actor);
  if (actor.combatant) note(actor, { hasActed: true });
  if (!actor.hero) crossOffPlan(actor, move.key);

  const { name } = move.action;
  const deed = deedOf(play, house, actor, move);
  if (move.toHit === null) {
    const onWhom = move.action.targets === 'self' ? '' : ` on ${whoOf(targets)}`;
    tell(play, say`${actor} uses ${name}${onWhom}`);
    // The name of a creature's action could give away what it is.
    announce(play, actor.hero ? say`${actor} uses ${name}.` : say`${actor} acts.`);
    takeEffect(play, deed, targets, [], command.rolled);
  } else {
    for (const target of targets) attack(play, deed, move.toHit, actor, target);
  }
  return `${actor.name}'s ${name}`;
}

export function setResourceByHand(
  play: OddwaterPlay,
  { heroId, left }: CommandOf<'setResource'>,
): string {
  const hero = requireHero(play, heroId);
  const { name, left: before, max } = resourceOf(hero);
  if (left > max) refuse(`${hero.name} can have ${max} ${name} at most.`);
  setResource(hero, left);
  tell(play, say`${hero}'s ${name} set by hand: ${before} → ${left}`);
  return `setting ${hero.name}'s ${name}`;
}
