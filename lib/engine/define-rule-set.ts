import { current, isDraft } from 'immer';
import type { z } from 'zod';
import type { Play } from './play';
import { refuse } from './refusal';
import { askForRoll } from './rolls';
import type { Rules, RuleSet, RulesPlay, RuleTypes } from './rule-set';

function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  return refuse(result.error.issues[0]?.message ?? 'That does not fit these rules.');
}

/** Stored values never change in place, so each needs parsing only once. */
function parseOnce<Value>(schema: z.ZodType<Value>): (input: unknown) => Value {
  const parsed = new WeakMap<object, Value>();
  return (input) => {
    const value: unknown = isDraft(input) ? current(input) : input;
    if (typeof value !== 'object' || value === null) return checked(schema, value);
    const result = parsed.get(value) ?? checked(schema, value);
    parsed.set(value, result);
    return result;
  };
}

/** Wraps typed rules so that one registry can hold every rule set. */
export function defineRuleSet<T extends RuleTypes>(rules: Rules<T>): RuleSet {
  const { schemas, ...rest } = rules;
  const hero = parseOnce(schemas.hero);
  const creature = parseOnce(schemas.creature);
  const settings = parseOnce(schemas.settings);

  function typed(play: Play): RulesPlay<T> {
    return {
      ...play,
      ruleSettings: settings(play.settings.rules),
      statsOf: (actor) =>
        actor.hero
          ? { kind: 'hero', sheet: hero(actor.stats) }
          : { kind: 'creature', block: creature(actor.stats) },
      ask: (request, task) => askForRoll(play, request, task),
    };
  }

  return {
    ...rest,
    checkHero: hero,
    checkSettings: settings,

    describeHero: (sheet) => rules.describeHero(hero(sheet)),
    describeCreature: (block) => rules.describeCreature(creature(block)),
    rateFight: (heroes, foes) => rules.rateFight(heroes.map(hero), foes.map(creature)),
    awardsXp: (stored) => rules.awardsXp(settings(stored)),
    workReward: (prize, recipients, stored) =>
      rules.workReward(prize, recipients, settings(stored)),
    startingXp: (sheet) => rules.startingXp(hero(sheet)),
    advancement: (sheet, xp) => rules.advancement(hero(sheet), xp),

    enter: (play, entrants) => rules.enter(typed(play), entrants),
    slots: (play, actors, markers) => rules.slots(typed(play), actors, markers),
    roundStarts: (play) => rules.roundStarts?.(typed(play)),
    turnStarts: (play, slot) => rules.turnStarts?.(typed(play), slot),
    turnEnds: (play, slot) => rules.turnEnds?.(typed(play), slot),
    harm: (play, target, harm) => rules.harm(typed(play), target, harm),
    downedByHand: (play, target) => rules.downedByHand?.(typed(play), target),
    isImmune: (play, target, condition) => rules.isImmune(typed(play), target, condition),
    conditionGained: (play, target, condition) =>
      rules.conditionGained?.(typed(play), target, condition),
    checkDice: (play, roller, using, step) => rules.checkDice(typed(play), roller, using, step),
    run: (play, command) => rules.run(typed(play), checked(schemas.command, command)),
    resume: (play, task, result) => rules.resume(typed(play), checked(schemas.task, task), result),
  };
}
