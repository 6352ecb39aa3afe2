import type { ReactElement } from 'react';
import { signed } from '@/lib/dice';
import type { Way } from '@/lib/rulesets/fifth/combat/ways';
import { shortAbilityName } from '@/lib/rulesets/fifth/creature';

/** "Bite, Claw ×2" */
export function routineInWords({ moves }: Way): string {
  const names = [...new Set(moves.map(({ name }) => name))];
  return names
    .map((name) => {
      const count = moves.filter((move) => move.name === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    })
    .join(', ');
}

/** The numbers at the head of a card. */
export function Figures({ way }: { way: Way }): ReactElement | null {
  const [move] = way.moves;
  if (!move) return null;
  const { toHit, save, damage = [], heal, tempHp, pool } = move;
  const hp = heal ?? tempHp ?? pool;
  const roll =
    toHit === undefined ? save && `${shortAbilityName(save.ability)} DC ${save.dc}` : signed(toHit);
  if (way.moves.length > 1 && move.name !== way.name) {
    return <b className="text-amber ml-auto text-right">{routineInWords(way)}</b>;
  }
  return (
    <span className="ml-auto flex flex-wrap justify-end gap-x-2.5">
      {way.moves.length > 1 && <span>{way.moves.length} ×</span>}
      {roll && <b className="text-amber whitespace-nowrap">{roll}</b>}
      {damage.map(({ dice, type }, index) => (
        <span key={index} className="whitespace-nowrap">
          <b className="text-amber">{dice}</b> {type}
        </span>
      ))}
      {hp && (
        <span className="whitespace-nowrap">
          <b className="text-amber">{hp}</b> HP
        </span>
      )}
    </span>
  );
}
