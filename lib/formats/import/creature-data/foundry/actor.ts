import type { Fields } from '@/lib/engine/fields';
import { sumOf } from '@/lib/engine/numbers';
import type { PrintedAbility } from '@/lib/engine/printed';
import { challengeOf, wholeNumberOf } from '../../figures';
import { Unreadable } from '../../reading';
import { quoted, type Notes } from '../notes';
import { abilityOf } from '../phrases';
import { SKILLS } from '../skills';
import { at, modifierOf, numberAt, proficiencyAt, recordsOf, wordsAt, wordsOf } from '../values';
import { effectsOn } from './effects';
import { readSum, type Variables } from './formula';

const MOST_ITEMS = 2000;
/** A bonus may name a figure that it is itself a part of. */
const DEEPEST = 3;

/** Before Foundry 10, `system` was called `data`. */
export function withSystem(document: Fields): Fields {
  return { ...document, system: document.system ?? document.data };
}

/** An actor's stored fields, and the figures that the system works out from them as it loads. */
export class Actor {
  readonly items: Fields[];
  readonly isNpc: boolean;
  readonly level: number;
  readonly proficiency: number;
  private readonly changed: Map<string, unknown>;
  private depth = 0;

  constructor(
    readonly record: Fields,
    readonly notes: Notes,
  ) {
    this.items = recordsOf(record.items)
      .map(withSystem)
      .toSorted((a, b) => (numberAt(a, 'sort') ?? 0) - (numberAt(b, 'sort') ?? 0));
    if (this.items.length > MOST_ITEMS) throw new Unreadable('It has more than 2,000 items.');
    const { values, unapplied } = effectsOn(record, this.items);
    this.changed = values;
    notes.leftOut('Parts of its active effects are', unapplied);
    this.isNpc = record.type === 'npc';
    this.level = sumOf(this.itemsOfType('class'), (item) => numberAt(item, 'system.levels') ?? 1);
    this.proficiency = proficiencyAt(
      Math.max(this.level, challengeOf(this.get('details.cr')) ?? 0),
    );
  }

  get(path: string): unknown {
    return this.changed.get(path) ?? at(this.record.system, path);
  }

  words(path: string): string {
    return wordsOf(this.get(path));
  }

  figure(path: string): number | undefined {
    return wholeNumberOf(this.get(path));
  }

  flag(name: string): boolean {
    return Boolean(at(this.record, `flags.dnd5e.${name}`));
  }

  itemsOfType(type: string): Fields[] {
    return this.items.filter((item) => item.type === type);
  }

  /** A formula's fixed value. What cannot be worked out counts as nothing, and is noted. */
  total(formula: unknown, variables = this.variables): number {
    const text = wordsOf(formula);
    if (!text) return 0;
    this.depth += 1;
    const sum = this.depth > DEEPEST ? undefined : readSum(text, variables);
    this.depth -= 1;
    if (!sum || sum.dice.length > 0) {
      this.notes.add(
        `The formula ${quoted(text)} gives no fixed number, and is not counted in full.`,
      );
    }
    return sum?.flat ?? 0;
  }

  bonus(...paths: string[]): number {
    return sumOf(paths, (path) => this.total(this.get(path)));
  }

  modifier(ability: string): number {
    return modifierOf(this.figure(`abilities.${ability}.value`));
  }

  /** `path` holds 0.5, 1, or 2 for expertise. */
  training(path: string): number {
    return Math.floor((Number(this.words(path)) || 0) * this.proficiency);
  }

  save(ability: string): number {
    const bonus = this.bonus(`abilities.${ability}.bonuses.save`, 'bonuses.abilities.save');
    return this.modifier(ability) + this.training(`abilities.${ability}.proficient`) + bonus;
  }

  abilityFor({ code, ability }: (typeof SKILLS)[number]): PrintedAbility {
    return abilityOf(this.words(`skills.${code}.ability`)) ?? ability;
  }

  skill(skill: (typeof SKILLS)[number]): number {
    const ability = this.abilityFor(skill);
    const dabbling = this.flag('jackOfAllTrades') ? Math.floor(this.proficiency / 2) : 0;
    const bonus = this.bonus(
      `skills.${skill.code}.bonuses.check`,
      `abilities.${ability}.bonuses.check`,
      'bonuses.abilities.check',
      'bonuses.abilities.skill',
    );
    const training = this.training(`skills.${skill.code}.value`) || dabbling;
    return this.modifier(ability) + training + bonus;
  }

  passive(code: string): number | undefined {
    const skill = SKILLS.find((each) => each.code === code);
    const observant = this.flag('observantFeat') && ['prc', 'inv'].includes(code) ? 5 : 0;
    return (
      skill && 10 + this.skill(skill) + this.bonus(`skills.${code}.bonuses.passive`) + observant
    );
  }

  get castingAbility(): PrintedAbility | undefined {
    const ofClasses = this.itemsOfType('class').map((item) =>
      wordsAt(item, 'system.spellcasting.ability'),
    );
    return [this.words('attributes.spellcasting'), ...ofClasses].map(abilityOf).find(Boolean);
  }

  dc(ability: string = this.castingAbility ?? ''): number {
    return 8 + this.proficiency + this.modifier(ability) + this.bonus('bonuses.spell.dc');
  }

  readonly variables: Variables = (path) => {
    const [group, key = '', figure] = path.split('.');
    if (group === 'abilities' && figure === 'mod') return this.modifier(key);
    if (group === 'abilities' && figure === 'dc') return this.dc(key);
    if (group === 'abilities' && figure === 'save') return this.save(key);
    if (group === 'abilities' && figure === 'attack') return this.modifier(key) + this.proficiency;
    if (group === 'skills' && figure === 'passive') return this.passive(key);
    if (group === 'classes' && figure === 'levels') return this.levelsIn(key);
    const skill =
      group === 'skills' && figure === 'total' && SKILLS.find(({ code }) => code === key);
    return skill ? this.skill(skill) : (this.derived(path) ?? this.get(path));
  };

  private levelsIn(identifier: string): number | undefined {
    const found = this.itemsOfType('class').find((item) =>
      [wordsAt(item, 'system.identifier'), wordsOf(item.name).toLowerCase()].includes(identifier),
    );
    return numberAt(found, 'system.levels');
  }

  private derived(path: string): unknown {
    if (path === 'name') return this.record.name;
    if (path === 'prof' || path === 'attributes.prof') return this.proficiency;
    if (path === 'details.level') return this.level;
    const figure = /^attributes\.spell\.?(dc|mod|attack)$/.exec(path)?.[1];
    if (!figure) return undefined;
    const modifier = this.modifier(this.castingAbility ?? '');
    if (figure === 'dc') return this.dc();
    return figure === 'mod' ? modifier : modifier + this.proficiency;
  }
}
