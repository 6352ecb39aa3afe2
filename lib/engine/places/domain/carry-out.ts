// One legal order. An earlier one may have taken what it wanted, and it then makes do.
import { MOST_ASSETS } from '@/lib/places/fronts/assets';
import { REPAIRED, type Order, type OrderOf } from '@/lib/places/fronts/orders';
import { isLevel, midSentence, placeWords } from '@/lib/places/fronts/realm';
import { newId } from '../../play';
import type { DomainNews } from '../../state/domain';
import { capitalised, formatNumber } from '../../words';
import { attack } from './attack';
import { changeStrength, placeAsset, transfer } from './changes';
import { assetIn, holdingIn, type Step } from './step';

function moveTreasure(step: Step, order: OrderOf<'treasure'>): string {
  const [from, to] = [holdingIn(step, order.fromId), holdingIn(step, order.toId)];
  const moved = transfer(step.state, from, to, order.amount);
  const [verb, done, where] = isLevel(from)
    ? ['draw', 'drew', `from ${placeWords(from, 'coffer')}`]
    : ['send', 'sent', `to ${placeWords(to, 'coffer')}`];
  const { name } = step.section;
  const wanted = `${formatNumber(order.amount)} Treasure ${where}`;
  if (moved === order.amount) return `${name} ${done} ${wanted}.`;
  const left = moved === 0 ? 'none' : `only ${formatNumber(moved)}`;
  return `${name} meant to ${verb} ${wanted}, but others had left ${left}.`;
}

function pay(step: Step, cost: number): number {
  return transfer(step.state, step.section, holdingIn(step, step.section.levelId), cost);
}

function raise(step: Step, order: OrderOf<'raise'>): string {
  const { play, state, section } = step;
  const { name, assetType: type } = order;
  const strength = pay(step, order.strength);
  if (strength === 0) return `${section.name} had no Treasure left to raise ${midSentence(name)}.`;
  state.domain.raised.push({ id: newId(play), name, type, strength, homeId: section.id });
  const isShort = strength < order.strength;
  const cost = isShort ? `the last ${strength} Treasure to be had` : `${strength} Treasure`;
  return `${section.name} raised ${midSentence(name)}, of strength ${strength}, for ${cost}.`;
}

function repair(step: Step, { assetKey }: OrderOf<'repair'>): string {
  const live = assetIn(step, assetKey);
  const name = midSentence(live.asset.name);
  if (pay(step, 1) === 0) return `${step.section.name} had no Treasure left to repair ${name}.`;
  const strength = changeStrength(step.state, live, REPAIRED);
  return `${step.section.name} spent 1 Treasure to bring ${name} back to strength ${strength}.`;
}

function move(step: Step, { assetKey, toId }: OrderOf<'move'>): string {
  const { section } = step;
  const live = assetIn(step, assetKey);
  const [from, to] = [holdingIn(step, live.placeId), holdingIn(step, toId)];
  const [origin, goal] = [placeWords(from, 'reserve'), placeWords(to, 'reserve')];
  const { name } = live.asset;
  if (to === section && !isLevel(from)) {
    return `${section.name} called for ${midSentence(name)}, but ${origin} had called first.`;
  }
  if (to.assets.length >= MOST_ASSETS) return `${name} found no room in ${goal}, and turned back.`;
  placeAsset(step.state, live, toId);
  return `${name} left ${origin} for ${goal}.`;
}

function withoutDice(text: string): DomainNews {
  return { text: capitalised(text), working: '' };
}

export function carryOut(step: Step, order: Order): DomainNews {
  switch (order.type) {
    case 'treasure':
      return withoutDice(moveTreasure(step, order));
    case 'raise':
      return withoutDice(raise(step, order));
    case 'repair':
      return withoutDice(repair(step, order));
    case 'move':
      return withoutDice(move(step, order));
    case 'attack':
      return attack(step, order);
  }
}
