import type * as z from 'zod';
import { defineRulebook, schemaAmong } from './define-rulebook';
import { checked, parseOnce } from './parse-once';
import type { Play } from './play';
import { askForRoll } from './rolls';
import type { Rules, RuleSet, RulesPlay, RuleTypes } from './rule-set';

/** Wraps typed rules so that one registry can hold every rule set. */
export function defineRuleSet<T extends RuleTypes>(rules: Rules<T>): RuleSet {
  const { schemas, ...rest } = rules;
  const hero = parseOnce(schemas.hero);
  const creature = parseOnce(schemas.creature);
  const settings = parseOnce(schemas.settings);
  const task = parseOnce(schemas.task);

  function schemaOf<Part extends keyof RuleTypes>(part: Part): z.ZodType<T[Part]> {
    return schemaAmong<T, Part>(schemas, part);
  }

  function check<Part extends keyof RuleTypes>(part: Part, value: unknown): T[Part] {
    return checked(schemaOf(part), value);
  }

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
    ...defineRulebook(rules),
    schemaOf,
    check,

    topicOf(command) {
      // One that does not fit is refused when it is run.
      const read = schemas.command.safeParse(command);
      return read.success ? rules.topicOf?.(read.data) : undefined;
    },

    tune(play, terms, begins) {
      const chosen = check('terms', terms);
      return rules.tune?.(typed(play), chosen, begins);
    },
    enter: (play, entrants) => rules.enter(typed(play), entrants),
    slots: (play, actors, markers) => rules.slots(typed(play), actors, markers),
    fightResumes: (play) => rules.fightResumes?.(typed(play)),
    beforeLeaving: (play, actors) => rules.beforeLeaving?.(typed(play), actors),
    fightEnds: (play, fight) => rules.fightEnds?.(typed(play), fight),
    spoilsPaid: (play, ...paid) => rules.spoilsPaid?.(typed(play), ...paid),
    roundStarts: (play) => rules.roundStarts?.(typed(play)),
    turnStarts: (play, slot) => rules.turnStarts?.(typed(play), slot),
    turnEnds: (play, slot) => rules.turnEnds?.(typed(play), slot),
    harm: (play, target, harm) => rules.harm(typed(play), target, harm),
    downedByHand: (play, target) => rules.downedByHand?.(typed(play), target),
    isImmune: (play, target, condition) => rules.isImmune(typed(play), target, condition),
    conditionGained: (play, target, condition, replaced) =>
      rules.conditionGained?.(typed(play), target, condition, replaced),
    checkDice: (play, roller, using, step) => rules.checkDice(typed(play), roller, using, step),
    workReward: (play, prize, recipients, cause) =>
      rules.workReward(typed(play), prize, recipients, cause),
    timePasses: (play, minutes) => rules.timePasses?.(typed(play), minutes),
    balancesChanged: (play) => rules.balancesChanged?.(typed(play)),
    treasureGained: (play, treasure) => rules.treasureGained?.(typed(play), treasure) ?? [],
    receiptReversed: (play, source, stands) => rules.receiptReversed?.(typed(play), source, stands),
    settle: rules.settle && ((play, before) => rules.settle?.(typed(play), before)),
    run: (play, command) => rules.run(typed(play), check('command', command)),
    resume: (play, waiting, result) => rules.resume(typed(play), check('task', waiting), result),
    isMoot: (play, waiting) => rules.isMoot?.(typed(play), task(waiting)) ?? false,
    skipped: (play, waiting) => rules.skipped?.(typed(play), check('task', waiting)),
  };
}
