import type { Action, Creature } from '../creature';
import { everyAction, withEveryAction } from '../reskin/every-action';
import { withMagicalWeapons } from './magical-weapons';
import { readAction } from './read-action';
import { readRoutines } from './routines/read-routines';
import { tidy } from './tidy';
import { countOf } from './numbers';

const LEGENDARY_COUNT =
  /\b(?:take|has) ([1-9]|one|two|three|four|five) legendary actions?\b|\blegendary action uses: ([1-9])\b/i;

/** Reads every entry afresh from its name and text, with what entries say of each other. */
export function readCreature(creature: Creature): Creature {
  const alone = withEveryAction(creature, ({ name, text }, list) => readAction(name, text, list));
  const armed = withEveryAction(
    alone,
    (action) => withMagicalWeapons([action], alone.traits)[0] ?? action,
  );
  const whole = withEveryAction(armed, (action, list) =>
    list === 'traits' ? action : withRoutines(action, armed.actions),
  );
  const legendaryCount = readLegendaryCount(creature);
  return { ...whole, ...(legendaryCount && { legendaryCount }) };
}

function withRoutines(action: Action, actions: Action[]): Action {
  if (action.toHit !== undefined || action.save || action.options) return action;
  const others = actions.filter((other) => other !== action);
  const routines = readRoutines(action.text, others);
  return routines.length > 0 ? { ...action, routines } : action;
}

function readLegendaryCount(creature: Creature): number | undefined {
  const prose = everyAction(creature).map(({ name, text }) => tidy(`${name} ${text}`));
  const count = LEGENDARY_COUNT.exec(prose.join(' '))?.slice(1).find(Boolean);
  return count ? countOf(count) : undefined;
}
