import { lookUp, type Fields } from '@/lib/engine/fields';
import type { PrintedEntry, StatBlock } from '@/lib/engine/printed';
import { nameWith } from '../phrases';
import { wordsAt, wordsOf } from '../values';
import { activitiesOf, hasProperty } from './activities';
import type { Actor } from './actor';
import { wornBy } from './armour';
import type { Setting } from './enrichers';
import { entryText } from './entry-text';
import { limitsOf, sharedLimit } from './limits';
import { otherSpells } from './spells';
import { Use } from './use';

type List =
  'traits' | 'actions' | 'bonusActions' | 'reactions' | 'legendaryActions' | 'lairActions';

const MOST_ACTIVITIES = 50;
const LISTS: Record<string, List> = {
  action: 'actions',
  attack: 'actions',
  bonus: 'bonusActions',
  reaction: 'reactions',
  legendary: 'legendaryActions',
  mythic: 'legendaryActions',
  lair: 'lairActions',
};
const NOT_ENTRIES = ['spell', 'class', 'subclass', 'race', 'background'];
/** The compendiums repeat the general rules under these names, which a stat block does not. */
const HEADING = /^(?:legendary actions|lair actions|regional effects)$/i;
const GENERAL_RULE = /\blegendary (?:creature|action options?|actions, choosing)\b/i;

export function usesIn(actor: Actor, item: Fields): Setting['uses'] {
  const [first = {}, ...others] = activitiesOf(item).slice(0, MOST_ACTIVITIES);
  return [new Use(actor, item, first), ...others.map((each) => new Use(actor, item, each))];
}

export function namesIn(actor: Actor): Setting['names'] {
  return new Map(actor.items.map((item) => [wordsOf(item._id), wordsOf(item.name)]));
}

function listFor({ activity }: Use): List | undefined {
  return lookUp(LISTS, wordsAt(activity, 'activation.type').replace(/^(reaction).+/, '$1'));
}

export function entryListsOf(actor: Actor): Required<Pick<StatBlock, List>> {
  const lists: Record<List, PrintedEntry[]> = {
    traits: [],
    actions: [],
    bonusActions: [],
    reactions: [],
    legendaryActions: [],
    lairActions: [],
  };
  const names = namesIn(actor);
  const worn = Object.values(wornBy(actor));
  const gear: string[] = [];
  const reminders: string[] = [];
  for (const item of actor.items.filter(({ type }) => !NOT_ENTRIES.includes(wordsOf(type)))) {
    const name = wordsOf(item.name);
    const uses = usesIn(actor, item);
    const main = uses.find(listFor) ?? uses[0];
    const usual = item.type === 'weapon' && main.type === 'attack' ? 'actions' : 'traits';
    const list = hasProperty(item, 'trait') ? 'traits' : (listFor(main) ?? usual);
    if (list === 'traits' && item.type !== 'feat' && item.type !== 'weapon') {
      if (!worn.includes(item)) gear.push(name);
      continue;
    }
    const text = entryText({ uses, names });
    const [limit, ...marks] = limitsOf(main);
    if (HEADING.test(name) && GENERAL_RULE.test(text) && !text.includes('\n')) reminders.push(name);
    else lists[list].push({ name: nameWith(name, [limit || sharedLimit(uses), ...marks]), text });
  }
  actor.notes.leftOut('Its gear is', gear);
  actor.notes.leftOut('Reminders of the general rules are', reminders);
  const spells = otherSpells(actor, Object.values(lists).flat());
  const isFirst = ({ name }: PrintedEntry): number => Number(/^multiattack/i.test(name));
  return {
    ...lists,
    traits: spells ? [...lists.traits, spells] : lists.traits,
    actions: lists.actions.toSorted((a, b) => isFirst(b) - isFirst(a)),
  };
}
