import { signed } from '@/lib/dice';
import { counted, listOf, uncapitalised } from '@/lib/engine/words';
import { shortAbilityName, ABILITIES, type DamagePart } from './creature';
import type { Effect, Lasts } from './effect';

const ENDS_ON = {
  damage: 'it takes damage',
  attacking: 'it attacks',
  acting: 'it attacks or casts',
  attacked: 'it is attacked',
};

/** "2d6+3 slashing + 1d6 fire". */
export function damageInWords(damage: readonly DamagePart[]): string {
  return damage.map(({ dice, type }) => `${dice} ${type}`).join(' + ');
}

/** "Grappled and Restrained (escape DC 13)". */
export function effectInWords(effect: Effect): string {
  const { name, implies = [], lasts, when } = effect;
  const details = detailsOf(effect).filter(Boolean).join(', ');
  return [
    listOf([name, ...implies]),
    lasts && lastsInWords(lasts),
    details && `(${details})`,
    when && whenInWords(when),
  ]
    .filter(Boolean)
    .join(' ');
}

export function whenInWords(when: string): string {
  return `[you are asked: ${uncapitalised(when)}]`;
}

export function lastsInWords(lasts: Lasts): string {
  if ('rounds' in lasts) return `for ${counted(lasts.rounds, 'round')}`;
  if ('until' in lasts) {
    const whose = lasts.of === 'source' ? "the user's" : 'its';
    return `until ${whose} next turn ${lasts.until}s`;
  }
  const { minutes } = lasts;
  return `for ${minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute')}`;
}

function detailsOf(effect: Effect): (string | false | undefined)[] {
  const { ac, attacks, saves = {}, ongoing, eachTurn, endsOn = [] } = effect;
  const turn = ongoing?.of === 'source' ? "the user's turn" : 'its turn';
  return [
    ac !== undefined && `${signed(ac)} AC`,
    attacks && `${attacks} on attacks`,
    ...ABILITIES.map((each) => saves[each] && `${saves[each]} on ${shortAbilityName(each)} saves`),
    effect.stopsHealing && 'no healing',
    ongoing && `${damageInWords(ongoing.damage)} as ${turn} ${ongoing.at}s`,
    eachTurn?.ends && `saves again as its turn ${eachTurn.at}s`,
    eachTurn?.damage && `${damageInWords(eachTurn.damage)} each time it fails`,
    effect.saveOnDamage && 'saves again when damaged',
    ...endsOn.map((trigger) => `ends when ${ENDS_ON[trigger]}`),
    effect.note,
  ];
}
