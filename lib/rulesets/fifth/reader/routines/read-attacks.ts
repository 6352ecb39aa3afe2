import type { Action } from '../../creature';
import { combinations, inTurn, repeated, type Plan } from './plan';
import { actionsNamed, NAMES, plainAttacks } from './shorthand';

const SO_MANY = String.raw`(\d+) (?:(melee|ranged) )?attack`;
const ITEMISED = new RegExp(String.raw`^${SO_MANY}(?::|,| -) (\d.+)$`);
const UNNAMED = new RegExp(`^${SO_MANY}(?:, (.+))?$`);
const NAMED = new RegExp(
  String.raw`^(\d+) (?:(?:(?:melee|ranged) )?(?:attack,? |times )?(?:with|to|using) )?(${NAMES})(?: attack)?(?: in any combination)?$`,
);
const ANOTHER_COUNT = /(?:,| -)? or (?=\d+ (?:melee |ranged )?attack)/;
const ONLY_ONE = /^only 1 of which can be (?:1 |with )?(@\d+)(?: attack)?$/;
const ALL_DIFFERENT = /^each (?:1 )?with 1 different weapon$/;

/** Each part's plan, or nothing if any part cannot be read. */
export function everyPart(
  parts: string[],
  read: (part: string) => Plan | undefined,
): Plan[] | undefined {
  const plans = parts.map(read).filter((plan) => plan !== undefined);
  return plans.length === parts.length ? plans : undefined;
}

/** Reads what follows "makes", in shorthand: "3 attack: 1 with @1 and 2 with @2". */
export function readAttacks(words: string, actions: Action[]): Plan | undefined {
  const alternatives = words
    .replace(/^(\d+) times$/, '$1 attack')
    .replace(/ attack or (?=@)/g, ' or ')
    .split(ANOTHER_COUNT);
  return everyPart(alternatives, (part) => readAlternative(part, actions))?.flat();
}

function readAlternative(words: string, actions: Action[]): Plan | undefined {
  const [, total, , items] = ITEMISED.exec(words) ?? [];
  if (items) return readItemised(items, Number(total), actions);
  const lists = everyPart(words.split(/,? or (?=\d)/), (list) => readList(list, actions));
  return lists?.flat() ?? readUnnamed(words, actions);
}

function itemsOf(list: string): string[] {
  return list.split(/(?:,? and|,) (?=\d)/);
}

function readList(list: string, actions: Action[]): Plan | undefined {
  const plans = everyPart(itemsOf(list), (item) => {
    const [, count, names] = NAMED.exec(item) ?? [];
    if (!names) return undefined;
    return actionsNamed(names, actions).map((action) => repeated(action, Number(count)));
  });
  return plans && inTurn(plans);
}

/** The total tells whether an "or" stands for the whole list or for its last item. */
function readItemised(items: string, total: number, actions: Action[]): Plan | undefined {
  const lists = items.split(/,? or (?=\d)/);
  const shared = itemsOf(lists[0] ?? '').slice(0, -1);
  const addsUp = (plan: Plan | undefined): boolean =>
    plan?.every((way) => way.length === total) ?? false;
  return everyPart(lists, (list) =>
    [list, ...(list === lists[0] ? [] : [[...shared, list].join(' and ')])]
      .map((each) => readList(each, actions))
      .find(addsUp),
  )?.flat();
}

function readUnnamed(words: string, actions: Action[]): Plan | undefined {
  const [, total, reach, proviso] = UNNAMED.exec(words) ?? [];
  if (!total) return undefined;
  const count = Number(total);
  const attacks = plainAttacks(actions, reach);
  if (!proviso) return attacks.map((attack) => repeated(attack, count));
  if (ALL_DIFFERENT.test(proviso)) return combinations(attacks, count);

  const [limited] = actionsNamed(ONLY_ONE.exec(proviso)?.[1] ?? '', actions);
  if (!limited) return undefined;
  return attacks
    .filter((attack) => attack !== limited)
    .flatMap((attack) => [[...repeated(attack, count - 1), limited], repeated(attack, count)]);
}
