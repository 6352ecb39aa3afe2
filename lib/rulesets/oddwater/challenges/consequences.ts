import { rollDice } from '@/lib/dice';
import { addCondition } from '@/lib/engine/actor/conditions';
import { heroActor, type Actor } from '@/lib/engine/actors';
import { balanceOf, describeAmount, sumHoldings } from '@/lib/engine/ledger/holdings';
import { coinChange, itemChanges, recipientsOf, type Shares } from '@/lib/engine/ledger/share-out';
import { PURSE, type Hero, type Holding } from '@/lib/engine/state/party';
import { wound } from '../combat/damage';
import { adventurers, changeCompany, companyOf, REPUTATION } from '../company';
import { xpFor, type Payout } from '../rewards/payout';
import { unlock } from '../town/adventure';
import type { OddwaterPlay } from '../types';
import type { Outcome, Winnings } from './challenge';

const MOST_ATTACK_BUFF = 99;

function reputationChange(amount: number): Holding {
  return { holder: PURSE, kind: REPUTATION, item: '', amount };
}

/** A loss stops at what is in stock. */
export function losses(play: OddwaterPlay, { loss }: Outcome): Shares {
  const owed = sumHoldings([
    coinChange(PURSE, loss.gold),
    reputationChange(loss.reputation),
    ...itemChanges(PURSE, loss.items),
  ]);
  const words = (holding: Holding, amount: number): string =>
    describeAmount({ ...holding, amount }, play.rules.coins);
  const taken = owed.map((holding) => ({
    holding,
    amount: Math.min(
      holding.amount,
      balanceOf(play.state.party, PURSE, holding.kind, holding.item),
    ),
  }));
  return {
    changes: taken.map(({ holding, amount }) => ({ ...holding, amount: -amount })),
    working: taken.map(({ holding, amount }) => {
      const had = amount === 0 ? 'none' : `only ${words(holding, amount)}`;
      const shortfall = amount < holding.amount ? `, but the Company had ${had}` : '';
      return `Loss: ${words(holding, holding.amount)}${shortfall}`;
    }),
  };
}

function injure(play: OddwaterPlay, target: Actor, amount: number, isLethal: boolean): string {
  const { hp: before, tempHp } = target.vitals;
  const bearable = isLethal ? amount : Math.min(amount, Math.max(0, before - 1) + tempHp);
  wound(play, target, bearable, 'injury', []);
  const stopped = bearable < amount ? ', as it is not lethal' : '';
  return `${target.name}: ${before} → ${target.vitals.hp} HP${stopped}`;
}

/** Only the living are harmed, so stopping at 1 HP can revive nobody. Returns the working. */
export function harmHeroes(
  play: OddwaterPlay,
  outcome: Outcome,
  hero: Hero,
  typed: number | undefined,
): string[] {
  const victims = (outcome.harms === 'one' ? [hero] : adventurers(play)).map((each) =>
    heroActor(play, each),
  );
  const working: string[] = [];
  if (outcome.injury !== '') {
    const roll =
      typed === undefined
        ? rollDice(outcome.injury, play.dice)
        : { total: typed, working: `${typed}, typed in` };
    working.push(`Injury: ${roll.working}`);
    for (const victim of victims)
      working.push(injure(play, victim, Math.max(0, roll.total), outcome.isLethal));
  }
  const { status } = outcome;
  if (status === null) return working;
  for (const victim of victims.filter(({ vitals }) => vitals.hp > 0)) {
    addCondition(play, victim, { name: status });
    if (!play.rules.isImmune(play, victim, status)) working.push(`${victim.name}: ${status}`);
  }
  return working;
}

export function winnings(play: OddwaterPlay, prize: Winnings, payout: Payout): Shares {
  const working = [...payout.working];
  if (prize.attackBuff > 0) {
    const attackBuff = Math.min(MOST_ATTACK_BUFF, companyOf(play).attackBuff + prize.attackBuff);
    changeCompany(play, { attackBuff });
    working.push(`+${prize.attackBuff} Attack for this adventure`);
  }
  if (prize.unlocks !== '') {
    unlock(play, { name: prize.unlocks, isUnlocked: true });
    working.push(`Unlocked: ${prize.unlocks}`);
  }
  const xp = recipientsOf(play, undefined).map((each) => ({
    holder: each.id,
    kind: 'xp',
    item: '',
    amount: xpFor(each, payout.xp),
  }));
  const goods = [coinChange(PURSE, payout.gold), ...itemChanges(PURSE, payout.items)];
  return { changes: [...xp, ...goods, reputationChange(prize.reputation)], working };
}
