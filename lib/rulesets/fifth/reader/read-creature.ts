import type { Action, Creature } from '../creature';
import { everyAction, withEveryAction } from '../reskin/every-action';
import { withBorrowedAttack } from './borrowed-attack';
import { withExtraDamage } from './extra-damage';
import { withMagicalWeapons } from './magical-weapons';
import { countOf } from './numbers';
import { withNameHidden } from './own-name';
import { isTooLong, readAction } from './read-action';
import { readRoutines } from './routines/read-routines';
import { tidy } from './tidy';

const LEGENDARY_COUNT =
  /\b(?:take|has) ([1-9]|one|two|three|four|five) legendary actions?\b|\blegendary action uses: ([1-9])\b/i;

/** Reads every entry afresh from its name and text, with what entries say of each other. */
export function readCreature(creature: Creature): Creature {
  return withNameHidden(creature, readEntries);
}

function readEntries(creature: Creature): Creature {
  const alone = withEveryAction(creature, ({ name, text }, list) => readAction(name, text, list));
  const { traits } = alone;
  const armed = withEveryAction(
    alone,
    (action) => withMagicalWeapons([action], traits)[0] ?? action,
  );
  // Swallow becomes an attack first, so that a multiattack can include it.
  const linked = withLinks(withLinks(armed, withBorrowedAttack), withRoutines);
  const legendaryCount = readLegendaryCount(creature);
  return {
    ...linked,
    actions: withExtraDamage(linked.actions, traits),
    ...(legendaryCount && { legendaryCount }),
  };
}

/** Tries each entry that does nothing of its own as a use of the creature's other actions. */
function withLinks(
  creature: Creature,
  link: (action: Action, others: Action[]) => Action | undefined,
): Creature {
  return withEveryAction(creature, (action, list) => {
    const { toHit, save, options, spellcasting } = action;
    const standsAlone = [toHit, save, options, spellcasting].some((part) => part !== undefined);
    if (list === 'traits' || standsAlone || isTooLong(action)) return action;
    const others = creature.actions.filter((other) => other !== action);
    return link(action, others) ?? action;
  });
}

function withRoutines(action: Action, others: Action[]): Action | undefined {
  const routines = readRoutines(action.text, others);
  return routines.length > 0 ? { ...action, routines } : undefined;
}

function readLegendaryCount(creature: Creature): number | undefined {
  const prose = everyAction(creature).map(({ name, text }) => tidy(`${name} ${text}`));
  const count = LEGENDARY_COUNT.exec(prose.join(' '))?.slice(1).find(Boolean);
  return count ? countOf(count) : undefined;
}
