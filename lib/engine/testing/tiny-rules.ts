import * as z from 'zod';
import { defeat, loseHp } from '../actor/health';
import { revealByActing } from '../actor/set-by-hand';
import { actorsIn, findActor, hasCondition, requireActor, requireOnTable } from '../actors';
import { defineRuleSet } from '../define-rule-set';
import { say } from '../events';
import { rebuildOrder } from '../fight/order';
import { splitEvenly } from '../ledger/split';
import { requireFight, tell } from '../play';

const blowSchema = z.object({ actorId: z.string(), targetId: z.string() });

const schemas = {
  hero: z.object({ hp: z.int().min(1, 'A hero needs some HP.') }),
  creature: z.object({ name: z.string(), hp: z.int(), ac: z.int(), xp: z.int() }),
  settings: z.object({ bySide: z.boolean().default(false) }),
  command: blowSchema,
  task: blowSchema.extend({ step: z.enum(['aim', 'wound']) }),
};

type Tiny = { [Part in keyof typeof schemas]: z.infer<(typeof schemas)[Part]> };

const SIDES = ['party', 'foes'] as const;

export const TINY_BESTIARY = {
  rat: { name: 'Rat', hp: 4, ac: 3, xp: 10 },
  ogre: { name: 'Ogre', hp: 20, ac: 5, xp: 100 },
};

/**
 * A game made up to hold the engine to its contract. A blow is d6 + 1 against AC, for d4 damage.
 * Turns go by d6, either one by one or, with `bySide`, a side at a time, rolled afresh each round.
 * Whoever is burning loses 1 HP as their turn starts, and whoever is bleeding as it ends.
 */
export const tinyRules = defineRuleSet<Tiny>({
  id: 'tiny',
  name: 'Tiny',
  schemas,
  conditions: [{ name: 'Burning', harmful: true }],
  damageTypes: ['fire', 'cold'],
  skills: ['Wits'],
  saves: ['Luck'],
  coins: [
    { code: 'crowns', worth: 10, everyday: true },
    { code: 'bits', worth: 1, everyday: true },
  ],
  economy: { purseName: 'The party', heroesHoldGoods: true, splitsXp: true },
  items: [],
  markers: [],
  atZero: 'Down',

  describeHero: ({ hp }) => ({ level: 1, maxHp: hp, ac: 4, passive: null, calling: '' }),
  describeCreature: ({ name, hp, ac, xp }) => {
    const unranked = { type: '', size: '', rank: '', rankValue: 0 };
    return { ...unranked, id: name, name, maxHp: hp, hpDice: `1d${hp}`, ac, xp };
  },
  improvise: (sketch) => sketch,
  rateFight: () => null,
  awardsXp: () => true,
  startingXp: () => 0,
  advancement: () => ({ canLevel: false, note: '' }),
  workReward(_, { xp, coin }, recipients) {
    const shares = recipients.map(({ share }) => share);
    return { xp: splitEvenly(xp, shares).amounts, coin, working: [] };
  },

  enter(play, entrants) {
    if (play.ruleSettings.bySide) return;
    for (const { actors, typed } of entrants) {
      const initiative = typed ?? play.dice(6);
      for (const { combatant } of actors) combatant!.initiative = initiative;
    }
  },
  slots(play, actors, markers) {
    const groups = play.ruleSettings.bySide
      ? SIDES.map((id) => ({ id, actors: actors.filter((each) => each.combatant!.side === id) }))
      : actors.map((actor) => ({ id: actor.id, actors: [actor] }));
    const rows = groups
      .filter((group) => group.actors.length > 0)
      .map((group) => ({
        id: group.id,
        members: group.actors.map(({ id }) => id),
        initiative: group.actors[0]!.combatant!.initiative ?? 0,
      }));
    return [...rows, ...markers.map((marker) => ({ ...marker, members: [] }))]
      .sort((a, b) => b.initiative - a.initiative)
      .map(({ id, members }) => ({ id, members }));
  },
  roundStarts(play) {
    if (!play.ruleSettings.bySide) return;
    const fight = requireFight(play);
    const rolls = { party: play.dice(6), foes: play.dice(6) };
    for (const { combatant } of actorsIn(play, fight)) {
      combatant!.initiative = rolls[combatant!.side];
    }
    rebuildOrder(play, fight);
  },
  turnStarts: (play, slot) => sufferFrom(play, slot.members, 'Burning'),
  turnEnds: (play, slot) => sufferFrom(play, slot.members, 'Bleeding'),

  harm(play, target, { parts }) {
    const amounts = parts.map(({ amount, halved }) => (halved ? Math.floor(amount / 2) : amount));
    wound(
      play,
      target,
      amounts.reduce((sum, amount) => sum + amount, 0),
    );
  },
  isImmune: () => false,
  checkDice: () => 'd6',

  run(play, blow) {
    revealByActing(play, requireOnTable(play, blow.actorId));
    const face = { sides: 6, bonus: 1 };
    const request = { rollerId: blow.actorId, purpose: 'aim', notation: 'd6+1', face };
    play.ask(request, { ...blow, step: 'aim' });
    return 'a blow';
  },
  resume(play, task, { total }) {
    const target = findActor(play, task.targetId);
    if (!target) return;
    if (task.step === 'wound') return wound(play, target, Math.max(total, 0));
    if (total < target.ac) return tell(play, say`A miss`);
    const request = { rollerId: task.actorId, purpose: 'damage', notation: 'd4' };
    play.ask(request, { ...task, step: 'wound' });
  },
});

function wound(play, target, amount) {
  loseHp(target, amount);
  tell(play, say`${target} loses ${amount}`);
  if (!target.hero && target.vitals.hp === 0) defeat(play, target);
}

function sufferFrom(play, ids, condition) {
  const sufferers = ids.map((id) => requireActor(play, id));
  for (const actor of sufferers) if (hasCondition(actor, condition)) wound(play, actor, 1);
}
