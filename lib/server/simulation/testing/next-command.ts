import { everyoneWith } from '@/lib/engine/actors';
import { randomDelving, randomRaid, randomUpkeep } from '@/lib/engine/places/testing/random-moves';
import { chooser } from '@/lib/engine/testing/chooser';
import { randomCommand } from '@/lib/engine/testing/random-commands';
import { randomStory } from '@/lib/engine/testing/random-story';
import { findSite } from '@/lib/places/site';
import { recordsOfKind } from '@/lib/prep/records';
import { randomSecretMove } from './secrets';
import type { Style } from './styles';

const FEWEST_HEROES = 2;
/** Past this, a fight is only slower. */
const MOST_COMBATANTS = 24;
const COMMANDS_A_PASTIME = 12;

export function propsOf(style: Style, table) {
  const blow = (actorId, targetId) => style.blow(table, actorId, targetId);
  return { creatureIds: table.creatureIds, sheet: style.sheet, blow };
}

function siteIn({ prep }) {
  const [record] = recordsOfKind(prep, 'site');
  return record && findSite(prep, record.id);
}

/** Returns a function that thinks of the GM's next command, from the table as a tab sees it. */
export function commandSource(style: Style, dice) {
  const { pick, oneIn } = chooser(dice);
  const anything = (table) =>
    randomCommand(table.state, table.history, propsOf(style, table), dice);
  const story = (table) => randomStory(table, dice);
  const atTheSite = [randomRaid, randomDelving, randomDelving, randomUpkeep].map(
    (move) => (table) => (siteIn(table) ? move(table, siteIn(table), dice) : story(table)),
  );
  // A name picked blindly is hardly ever a condition that its target has.
  const relief = (table) => {
    const actor = pick(
      everyoneWith(table, table.fight).filter(({ vitals }) => vitals.conditions.length > 0),
    );
    if (!actor || !oneIn(3)) return anything(table);
    return {
      type: 'condition.remove',
      targetIds: [actor.id],
      name: pick(actor.vitals.conditions).name,
    };
  };
  const everyday = [anything, story, randomSecretMove, relief];
  let pastime = anything;

  return (table) => {
    const { heroes } = table.state.party;
    if (heroes.length < FEWEST_HEROES) {
      return { type: 'hero.add', name: `Hero ${dice(99)}`, sheet: style.sheet };
    }
    if (table.fight?.combatants.length > MOST_COMBATANTS) return { type: 'fight.end' };
    if (oneIn(COMMANDS_A_PASTIME)) {
      const places = siteIn(table) ? atTheSite : [];
      pastime = pick([...everyday, ...style.pastimes, ...style.pastimes, ...places]);
      // Much can be done only between fights.
      if (table.fight && oneIn(3)) return { type: 'fight.end' };
    }
    if (table.fight && oneIn(10)) return { type: 'fight.next' };
    return (oneIn(4) ? pick(everyday) : pastime)(table);
  };
}
