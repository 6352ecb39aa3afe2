import type { Sighting } from '@/lib/engine/night/moment';
import type { Naming } from '@/lib/engine/reskin/contract';
import { isProper } from '@/lib/engine/reskin/rename-text';
import { capitalised, listOf } from '@/lib/engine/words';
import { linesOf } from '../outlook';
import { recordsOfKind, type PrepIndex } from '../records';
import { allOf, inMidSentence, several } from './sentences';

type Seen = Sighting['creatures'][number];

const CLOSINGS = {
  ended: [],
  lost: ['The fight was lost.'],
  paused: ['The fight was not over when the night ended.'],
};

/** Names, or last words of names, that take an article. In lower case: "goblin", "boss". */
export type Kinds = ReadonlySet<string>;

/** A library's named villains are no kinds. */
export function kindsAmong(creatures: readonly Naming[]): Kinds {
  const common = creatures.filter((each) => !isProper(each));
  return new Set(common.map(({ name }) => lastWord(name).toLowerCase()));
}

/**
 * Adds the campaign's own kinds: its creatures, and a roster's name for several. They count as
 * whole names, or a Marsh Tare would make "a Prudence Tare".
 */
export function withOwnKinds(kinds: Kinds, prep: PrepIndex): Kinds {
  const crowds = recordsOfKind(prep, 'fight')
    .flatMap((fight) => linesOf(fight))
    .filter(({ name, count }) => name !== '' && count !== '1');
  const own = [...recordsOfKind(prep, 'creature'), ...crowds].filter((each) => !isProper(each));
  return new Set([...kinds, ...own.map(({ name }) => name.toLowerCase())]);
}

function lastWord(name: string): string {
  return name.split(/\s+/).at(-1) ?? '';
}

/** Judged by the public name alone, or an article would tell an alias from a true name. */
function oneOf(name: string, kinds: Kinds, isKnown: boolean): string {
  if (/^(?:the|an?) /i.test(name)) return inMidSentence(name);
  // The comma of "Veyr, the Sealbound" would make two foes of him in a list.
  if (isProper({ name }) && !kinds.has(name.toLowerCase())) return name.replace(/, the /i, ' the ');
  const isListed = [name, lastWord(name)].some((words) => kinds.has(words.toLowerCase()));
  // A word in lower case is no proper name.
  const isKind = /^\p{Ll}/u.test(lastWord(name)) || isListed;
  if (!isKind) return name;
  if (isKnown) return `the ${name}`;
  return `${/^(?!uni)[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** "three Goblins and Sergeant Pike". `among` are those whom the reader has already met. */
function namesOf(creatures: readonly Seen[], kinds: Kinds, among: readonly Seen[] = []): string {
  const countIn = (list: readonly Seen[], name: string): number =>
    list.filter((each) => each.name === name).length;
  const names = [...new Set(creatures.map(({ name }) => name))].map((name) => {
    const count = countIn(creatures, name);
    const known = countIn(among, name);
    if (count > 1) return count === known ? allOf(name) : several(count, name);
    return known > 1 ? `one of ${allOf(name)}` : oneOf(name, kinds, known === 1);
  });
  return listOf(names);
}

function fatesOf(foes: readonly Seen[], kinds: Kinds): string[] {
  const who = (standing: Seen['standing']): Seen[] =>
    foes.filter((foe) => foe.standing === standing);
  const fates = (
    [
      ['defeated', 'went down'],
      ['fled', 'fled'],
      ['surrendered', 'surrendered'],
    ] as const
  )
    .filter(([standing]) => who(standing).length > 0)
    .map(([standing, verb]) => `${namesOf(who(standing), kinds, foes)} ${verb}`);
  return fates.map((fate) => `${capitalised(fate)}.`);
}

/** In plain text. Those whom an earlier night put out of the fight are not told of again. */
export function fightWords(
  fight: Sighting,
  earlier: Sighting | undefined,
  kinds: Kinds,
  party = 'The party',
): string {
  const gone = earlier?.creatures.filter(({ standing }) => standing !== 'fighting') ?? [];
  const present = fight.creatures.filter(({ id }) => !gone.some((each) => each.id === id));
  const foes = present.filter(({ side }) => side === 'foes');
  const allies = present.filter(({ side }) => side === 'party');

  const against = foes.length > 0 ? namesOf(foes, kinds) : '';
  const opening = earlier
    ? `${party} took up last time’s fight${against && ` against ${against}`}`
    : `${party} ${against ? `fought ${against}` : 'was drawn into a fight'}`;
  const beside = allies.length > 0 ? `, with ${namesOf(allies, kinds)} on their side` : '';

  const isRout = foes.length > 0 && foes.every(({ standing }) => standing === 'defeated');
  if (isRout && fight.outcome === 'ended') return `${opening}${beside}, and won.`;
  return [`${opening}${beside}.`, ...fatesOf(foes, kinds), ...CLOSINGS[fight.outcome]].join(' ');
}
