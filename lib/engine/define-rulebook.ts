import * as z from 'zod';
import { checked, parseOnce } from './parse-once';
import { untypedReskinning } from './reskin/untyped';
import type { ReadingRules, Rulebook, RuleTypes } from './rule-set';

/** Stands for each shape that a rule set has no use for. */
const NOTHING: z.ZodType = z.strictObject({}, 'That does not belong under these rules.');

export function schemaAmong<T extends RuleTypes, Part extends keyof RuleTypes>(
  schemas: { [Each in Part]?: z.ZodType<T[Each]> },
  part: Part,
): z.ZodType<T[Part]> {
  return (schemas[part] ?? NOTHING) as z.ZodType<T[Part]>;
}

/** Wraps typed readings so that shared code can ask them of any rule set. */
export function defineRulebook<T extends RuleTypes>(rules: ReadingRules<T>): Rulebook {
  const { schemas, ...rest } = rules;
  const { guardedGold } = rules;
  const schemaOf: Rulebook['schemaOf'] = (part) => schemaAmong<T, typeof part>(schemas, part);
  const hero = parseOnce(schemas.hero);
  const creature = parseOnce(schemas.creature);
  const settings = parseOnce(schemas.settings);
  const tuning = parseOnce(schemaAmong<T, 'tuning'>(schemas, 'tuning'));

  return {
    ...rest,
    schemaOf,
    check: (part, value) => checked(schemaOf(part), value),
    reskinning: untypedReskinning(rules.reskinning, creature),

    describeHero: (sheet) => rules.describeHero(hero(sheet)),
    checkBonusOf: (sheet, using, step) => rules.checkBonusOf?.(hero(sheet), using, step),
    describeCreature: (block) => rules.describeCreature(creature(block)),
    rateFight: (heroes, foes) => rules.rateFight(heroes.map(hero), foes.map(creature)),
    awardsXp: (stored) => rules.awardsXp(settings(stored)),
    paysForTreasure: (stored) => rules.paysForTreasure?.(settings(stored)) ?? false,
    guardedGold: guardedGold && ((xp, stored, dice) => guardedGold(xp, settings(stored), dice)),
    startingXp: (sheet) => rules.startingXp(hero(sheet)),
    advancement: (sheet, xp, cap) => rules.advancement(hero(sheet), xp, cap),
    activeLimit: (stored) => rules.activeLimit?.(settings(stored)) ?? Infinity,
    tailor: (block, stored) => rules.tailor?.(creature(block), settings(stored)) ?? block,
    field: (block, frozen) => rules.field?.(creature(block), tuning(frozen)) ?? block,
    stakesOf: (frozen) => rules.stakesOf?.(tuning(frozen)) ?? { scaling: null, bounty: null },
  };
}
