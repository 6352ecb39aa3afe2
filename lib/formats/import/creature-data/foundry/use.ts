import type { Fields } from '@/lib/engine/fields';
import { joined } from '@/lib/engine/words';
import { quoted } from '../notes';
import { ABILITY_WORDS, abilityOf, series, withSign } from '../phrases';
import { at, fieldsOf, numberAt, recordsOf, wordListOf, wordsAt, wordsOf } from '../values';
import { hasProperty } from './activities';
import type { Actor } from './actor';
import { amountOf, readSum, type Sum, type Variables } from './formula';

export interface Harm {
  sum: Sum;
  type: string;
}

function formulaOf(part: unknown): string {
  if (at(part, 'custom.enabled')) return wordsAt(part, 'custom.formula');
  const faces = wordsAt(part, 'denomination');
  const dice = faces && `${wordsAt(part, 'number') || 1}d${faces}`;
  return joined([dice, wordsAt(part, 'bonus')], ' + ');
}

/** "10 (2d6 + 3) slashing damage plus 3 (1d6) fire", for the caller to finish. */
export function harmWords(harms: Harm[], withAverage = true): string {
  const parts = harms.map(({ sum, type }) => joined([amountOf(sum, withAverage), type], ' '));
  return parts.join(' damage plus ');
}

/** One activity of one item, with the figures that the system would roll for it. */
export class Use {
  readonly type: string;

  constructor(
    readonly actor: Actor,
    readonly item: Fields,
    readonly activity: Fields,
  ) {
    this.type = wordsOf(activity.type);
  }

  private get weaponType(): string {
    return wordsAt(this.item, 'system.weaponType') || wordsAt(this.item, 'system.type.value');
  }

  private get isSpell(): boolean {
    const kind = wordsAt(this.activity, 'attack.type.classification');
    return kind ? kind === 'spell' : this.item.type === 'spell';
  }

  private get isRanged(): boolean {
    const reach = wordsAt(this.activity, 'attack.type.value');
    if (reach) return reach === 'ranged';
    if (this.weaponType !== 'natural') return /R$|^siege$/.test(this.weaponType);
    const { value, reach: arm } = fieldsOf(at(this.item, 'system.range'));
    return Number(value) > 5 && !arm && !hasProperty(this.item, 'thr');
  }

  /** "mwak", "rsak" and so on, under which an actor keeps bonuses. */
  private get bonusKey(): string {
    return `bonuses.${this.isRanged ? 'r' : 'm'}${this.isSpell ? 's' : 'w'}ak`;
  }

  private get abilities(): string[] {
    const { activity, actor, item } = this;
    const named = wordsOf(at(activity, 'attack.ability') ?? activity.ability);
    const casting = [actor.castingAbility ?? 'int'];
    if (named) return named === 'spellcasting' ? casting : [named];
    const ofSave = abilityOf(wordsAt(activity, 'save.dc.calculation'));
    if (this.type === 'save' && ofSave && !activity.isOlder) return [ofSave];
    if (this.isSpell) return casting;
    if (hasProperty(item, 'fin')) return ['str', 'dex'];
    if (this.type !== 'attack' && item.type !== 'weapon') return [];
    const isInborn = item.type === 'weapon' ? this.weaponType === 'natural' : actor.isNpc;
    if (isInborn && !activity.isOlder) return ['str', 'dex'];
    if (/^(?:simple|martial)M$/.test(this.weaponType) && !activity.isOlder) return ['str'];
    return this.isRanged || this.weaponType.endsWith('R') ? ['dex'] : ['str'];
  }

  private get modifier(): number {
    const modifiers = this.abilities.map((ability) => this.actor.modifier(ability));
    return modifiers.length > 0 ? Math.max(...modifiers) : 0;
  }

  private get magic(): number {
    return this.actor.total(at(this.item, 'system.magicalBonus'));
  }

  private get training(): number {
    const { actor, item } = this;
    const stated = at(item, 'system.proficient');
    if (stated !== undefined && stated !== null) return Number(stated === true || wordsOf(stated));
    if (actor.isNpc || item.type !== 'weapon' || this.weaponType === 'natural') return 1;
    const base = wordsOf(at(item, 'system.type.baseItem') ?? at(item, 'system.baseItem'));
    const known = wordListOf(actor.get('traits.weaponProf.value'));
    return Number(known.includes(this.weaponType.slice(0, 3)) || known.includes(base));
  }

  readonly variables: Variables = (path) => {
    if (path === 'mod') return this.modifier;
    if (path === 'item.name') return this.item.name;
    if (path.startsWith('item.')) return at(this.item.system, path.slice('item.'.length));
    return this.actor.variables(path);
  };

  get toHit(): number {
    const bonus = this.actor.total(at(this.activity, 'attack.bonus'), this.variables);
    if (at(this.activity, 'attack.flat')) return bonus;
    const training = Math.floor((this.training || 0) * this.actor.proficiency);
    return (
      this.modifier + training + bonus + this.magic + this.actor.bonus(`${this.bonusKey}.attack`)
    );
  }

  get dc(): number | undefined {
    const dc = fieldsOf(at(this.activity, this.type === 'check' ? 'check.dc' : 'save.dc'));
    const calculation = wordsOf(dc.calculation);
    if (calculation) return this.actor.dc(abilityOf(calculation));
    return this.actor.total(dc.formula, this.variables) || undefined;
  }

  /** "Dexterity", or "Strength or Dexterity". */
  get saveWords(): string {
    const abilities = wordListOf(at(this.activity, 'save.ability')).flatMap(
      (key) => abilityOf(key) ?? [],
    );
    return series(
      abilities.map((ability) => ABILITY_WORDS[ability]),
      'or',
    );
  }

  /** A weapon's own damage, with what the system adds to it unasked. */
  private baseFormula(isTwoHanded: boolean): string {
    const { base, versatile } = fieldsOf(at(this.item, 'system.damage'));
    const faces = numberAt(base, 'denomination') ?? 0;
    const stepUp = { ...fieldsOf(base), denomination: Math.min(faces + 2, 12) };
    const formula = isTwoHanded ? formulaOf(versatile) || formulaOf(stepUp) : formulaOf(base);
    const isInbornSpell = this.isSpell && this.weaponType === 'natural';
    const addsModifier = /d\d/i.test(formula) && !formula.includes('@mod') && !isInbornSpell;
    return addsModifier && this.item.type === 'weapon' ? `${formula} + @mod` : formula;
  }

  harms(isTwoHanded = false): Harm[] {
    const { activity, actor, item } = this;
    const isAttack = this.type === 'attack';
    const parts = recordsOf(this.type === 'heal' ? activity.healing : at(activity, 'damage.parts'))
      .filter((part) => !part.base)
      .map((part) => ({ formula: formulaOf(part), types: part.types }));
    if (isAttack && !activity.isOlder && at(activity, 'damage.includeBase') !== false) {
      const types = at(item, 'system.damage.base.types');
      parts.unshift({ formula: this.baseFormula(isTwoHanded), types });
    }
    const versatile = isTwoHanded && wordsAt(item, 'system.damage.versatile');
    return parts
      .filter(({ formula }) => formula)
      .flatMap(({ formula, types }, place) => {
        const extras = [String(this.magic), actor.words(`${this.bonusKey}.damage`)];
        const whole = place > 0 ? [formula] : [versatile || formula, ...(isAttack ? extras : [])];
        const sum = readSum(joined(whole, ' + '), this.variables);
        if (!sum)
          actor.notes.add(`${quoted(formula)}, in ${quoted(item.name)}, cannot be worked out.`);
        return sum ? [{ sum, type: series(wordListOf(types), 'or') }] : [];
      });
  }

  /** "Melee Weapon Attack: +4 to hit, reach 5 ft., one target", in the wording of the actor's edition. */
  get attackWords(): string {
    const range = fieldsOf(this.activity.range);
    const unit = range.units === 'm' ? 'm' : 'ft.';
    const [near, far, arm] = [range.value, range.long, range.reach].map(wordsOf);
    const isThrown = hasProperty(this.item, 'thr') && Boolean(near);
    const usualArm = hasProperty(this.item, 'rch') ? 10 : 5;
    const reach = `reach ${arm || (!isThrown && !far && near) || usualArm} ${unit}`;
    const flight = near && `range ${joined([near, far], '/')} ${unit}`;
    const [kind, distance] = this.isRanged ? ['Ranged', flight] : ['Melee', reach];
    const heading = isThrown && !this.isRanged ? 'Melee or Ranged' : kind;
    const span = isThrown && !this.isRanged ? `${reach} or ${flight}` : distance;
    if (this.actor.words('source.rules') === '2024') {
      return joined([`${heading} Attack Roll: ${withSign(this.toHit)}`, span]);
    }
    const opening = `${heading} ${this.isSpell ? 'Spell' : 'Weapon'} Attack:`;
    return joined([`${opening} ${withSign(this.toHit)} to hit`, span, 'one target']);
  }
}
