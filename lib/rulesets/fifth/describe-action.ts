import { signed } from '@/lib/dice';
import { counted } from '@/lib/engine/words';
import { shortAbilityName, type Action, type Move, type Save, type Spellcasting } from './creature';
import { damageInWords, effectInWords, whenInWords } from './describe-effect';
import { guardInWords } from './guards/describe-guard';
import { spellNamed } from './spells/spell-book';

type Words = string | false | undefined;

const AIMS = { self: 'on itself', one: 'one target', several: 'several targets' };
const CUES = {
  attack: 'reminds you when it attacks',
  death: 'reminds you when it drops to 0 HP',
};

/** What the tracker will do with an entry, in one line. Empty when all of it is left to the GM. */
export function describeAction(action: Action): string {
  const { routines, options = [], spellcasting, cue, guard } = action;
  const ways = routines?.map(({ attacks }) =>
    attacks.map(({ action: name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(' + '),
  );
  const does = joined([
    ways?.join(', or '),
    moveInWords(action),
    ...options.map((option) => `${option.name}: ${moveInWords(option) || 'left to you'}`),
    spellcasting && castingInWords(spellcasting),
    traitInWords(action),
    guard && guardInWords(guard),
    cue && CUES[cue],
    guard?.watches && 'reminds you when it is the target',
  ]);
  const limits = limitsInWords(action);
  return joined([does, limits, limits && !does && 'the rest is left to you']);
}

function joined(parts: Words[], between = ' · '): string {
  return parts.filter(Boolean).join(between);
}

function moveInWords(move: Move): string {
  const { toHit, damage, choices = [], save, effect, heal, tempHp, aim } = move;
  // With no attack roll, the damage is what hangs on the save.
  const isAttack = toHit !== undefined;
  const landed = [
    isAttack && `${signed(toHit)} to hit`,
    damage && (isAttack || !save) && damageInWords(damage),
    ...choices.map((choice) => `or ${damageInWords(choice.damage)} (${choice.label})`),
    effect && effectInWords(effect),
    heal && `heals ${heal}`,
    tempHp && `${tempHp} temporary HP`,
  ];
  return joined(
    [
      joined(landed, ', '),
      save && saveInWords(isAttack ? save : { ...save, ...(damage && { damage }) }),
      joined([aim && AIMS[aim], move.magical && 'magical'], ', '),
    ],
    '; ',
  );
}

function saveInWords({ ability, dc, half, damage, effect, when, thenImmune }: Save): string {
  const failure = joined(
    [damage && damageInWords(damage), effect && effectInWords(effect)],
    ' and ',
  );
  const demand = joined(
    [`DC ${dc} ${shortAbilityName(ability)} save`, when && whenInWords(when)],
    ' ',
  );
  return joined(
    [
      failure ? `${demand} or ${failure}` : `${demand}, with its outcome left to you`,
      half && 'half damage on a success',
      thenImmune && 'immune for a day once saved',
    ],
    ', ',
  );
}

function castingInWords({ dc, toHit, slots, spells }: Spellcasting): string {
  const unknown = spells.map(({ name }) => name).filter((name) => !spellNamed(name));
  return joined(
    [
      counted(spells.length, 'spell'),
      dc !== undefined && `DC ${dc}`,
      toHit !== undefined && `${signed(toHit)} to hit`,
      slots.length > 0 && `slots ${slots.join('/')}`,
      unknown.length > 0 && `not in the spell list: ${unknown.join(', ')}`,
    ],
    ', ',
  );
}

function traitInWords({ grants, uses, regeneration }: Action): Words {
  if (grants === 'magicResistance') return 'advantage on saves against magic';
  if (grants === 'undeadFortitude') return 'makes a Con save at 0 HP, to be left with 1';
  if (grants === 'legendaryResistance') {
    return uses ? 'offers to turn a failed save' : 'needs its uses in the name, such as (3/Day)';
  }
  if (!regeneration) return undefined;
  const { hp, stoppedBy } = regeneration;
  const unless = stoppedBy.length > 0 ? `, unless it took ${stoppedBy.join(' or ')} damage` : '';
  return `regains ${hp} HP as its turn starts${unless}`;
}

function limitsInWords({ recharge, uses, cost }: Action): string {
  return joined(
    [
      recharge !== undefined && `recharges on ${recharge === 6 ? 6 : `${recharge}–6`}`,
      uses && `${counted(uses.count, 'use')} ${uses.per === 'day' ? 'a day' : 'between rests'}`,
      cost !== undefined && `costs ${counted(cost, 'legendary action')}`,
    ],
    ', ',
  );
}
