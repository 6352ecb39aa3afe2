import type { PrintedCreature } from '@/lib/engine/printed';
import type { Found, Lines, Source, Warning } from '../../reading';
import type { Listed } from '../block/entries';
import { titled } from '../markup';
import { nameFromFile } from '../naming';
import { noteInto, type Note } from '../notes';
import { FIFTH_KEYS, FIFTH_LAYOUT_KEYS, scoresOf, statBlockOf } from './fifth-layout';
import { codeBlocksOf, frontMatterOf, unfencedOf, type Written } from './find-records';
import { NO_PROSE, proseOf, type Prose } from './note-prose';
import { isOldSchool, OLD_SCHOOL_LAYOUT_KEYS, oldSchoolOf } from './old-school-layout';
import { basesOf, builtOn, REFERENCE_KEYS } from './references';
import { pick, wordsOf, type Values } from './values';

const OTHER_GAMES = /pathfinder|pf2|fate|13th|daggerheart|bunkers|bnb|shadowdark|savage|cypher/i;
/** Those that say how a note is shown or filed, and nothing about a creature. */
const DISPLAY_KEYS =
  /^(?:name|description|layout|statblock.*|image|token|columns?.*|forcecolumns|dice|render|export|bestiary|tags|alias(?:es)?|cssclass(?:es)?|obsidian.*|note.*|title|page|created|updated)$/;

const hasFigures = (values: Values): boolean =>
  pick(values, ...FIFTH_KEYS.ac, 'aac') !== undefined &&
  pick(values, ...FIFTH_KEYS.hp, 'hitdice', 'hd') !== undefined;

function creatureOf(
  name: string,
  values: Values,
  prose: Prose,
  line: number,
  note: Note,
): PrintedCreature {
  const description = [wordsOf(values.get('description')), prose.description]
    .filter(Boolean)
    .join('\n\n');
  if (isOldSchool(values)) return oldSchoolOf(name, values, description, note);
  const lore: Listed[] = description ? [{ section: 'lore', name: '', text: description }] : [];
  return statBlockOf(name, values, [...lore, ...prose.entries], line, note);
}

function noteUnreadKeys(values: Values, note: Note): void {
  const known = [
    ...(isOldSchool(values) ? OLD_SCHOOL_LAYOUT_KEYS : FIFTH_LAYOUT_KEYS),
    ...REFERENCE_KEYS,
  ];
  const unread = [...values.keys()].filter(
    (key) => !known.includes(key) && !DISPLAY_KEYS.test(key),
  );
  if (unread.length > 0) note(`These fields were not read: ${unread.slice(0, 12).join(', ')}.`);
  if (values.has('image')) note('Its picture was not taken.');
}

const nameIn = (values: Values): string =>
  wordsOf(pick(values, 'name', 'title')).replace(/\n/g, ' ');

/** Why a block gives no creature, if it gives none. */
function refusalOf(name: string, values: Values, missing: string[]): string | undefined {
  const layout = wordsOf(values.get('layout'));
  if (OTHER_GAMES.test(layout))
    return `${name} was not read: its layout, ${layout}, is another game’s.`;
  if (hasFigures(values)) return undefined;
  if (missing.length === 0) return `${name} was not read: it has no AC, or no HP.`;
  return `A stat block refers to ${missing.join(' and ')}, whose figures are not in this note, so no creature was made from it.`;
}

function readWritten(
  { file, text }: Source,
  written: Written[],
  front: Written | undefined,
  warnings: Warning[],
): Found {
  const creatures: PrintedCreature[] = [];
  const claimed: Lines[] = [];
  const whole = written.filter(({ values }) => hasFigures(values));
  const byName = new Map(
    whole.map(({ values }) => [(nameIn(values) || nameFromFile(file)).toLowerCase(), values]),
  );
  const made: [name: string, values: Values, line: number][] = [];

  for (const { values: own, lines } of written) {
    const bases = basesOf(own);
    const missing = bases.filter((base) => (byName.get(base.toLowerCase()) ?? own) === own);
    const values = builtOn(
      bases.flatMap((base) => byName.get(base.toLowerCase()) ?? []),
      own,
    );
    const name = titled(nameIn(values) || bases[0] || nameFromFile(file));
    const refusal = refusalOf(name, values, missing);
    if (refusal) {
      warnings.push({ message: refusal, line: lines[0] });
      continue;
    }
    claimed.push(lines);
    // A note often shows, in a block, the creature that its front matter holds.
    const isShownAgain = byName.has(name.toLowerCase()) && byName.get(name.toLowerCase()) !== own;
    if (isShownAgain && (bases.length > 0 || lines === front?.lines)) continue;
    const note = noteInto(warnings, name, lines[0]);
    if (missing.length > 0)
      note(
        `It builds on ${missing.join(' and ')}, which is not in this note. Only its own fields were read.`,
      );
    if (!nameIn(values)) note(`It has no name, so it is called ${name}.`);
    noteUnreadKeys(values, note);
    made.push([name, values, lines[0]]);
  }

  for (const [name, values, line] of made) {
    const isItsNote =
      made.length === 1 && claimed.length === written.length && isAbout(name, text, front);
    const [prose, lines] = isItsNote ? proseOf(text, name, values, claimed) : [NO_PROSE, []];
    claimed.push(...lines);
    creatures.push(creatureOf(name, values, prose, line, noteInto(warnings, name, line)));
  }
  return { creatures, warnings, claimed };
}

function isAbout(name: string, text: string, front: Written | undefined): boolean {
  if (front && (front.values.has('statblock') || hasFigures(front.values))) return true;
  const heading = /^# (.{1,200})$/m.exec(text)?.[1] ?? '';
  // A book's initials often follow the name: "Shade (PSZ)".
  const bare = (words: string): string =>
    wordsOf(words)
      .toLowerCase()
      .replace(/ \([^()]*\)$/, '');
  return bare(heading) === bare(name);
}

/** Code blocks and front matter of Obsidian's Fantasy Statblocks. */
export function readFantasyStatblocks(source: Source): Found {
  const rows = source.text.split('\n');
  const unfenced = unfencedOf(source.text, rows).filter(({ values }) => hasFigures(values));
  if (unfenced.length > 0) return readWritten(source, unfenced, undefined, []);
  if (!/statblock/i.test(source.text)) return {};
  const warnings: Warning[] = [];
  const front = frontMatterOf(rows, warnings);
  const blocks = codeBlocksOf(rows, warnings);
  const isMarked = /^true$/i.test(wordsOf(front?.values.get('statblock')));
  const isCreature =
    front && isMarked && (hasFigures(front.values) || basesOf(front.values).length > 0);
  return readWritten(source, isCreature ? [front, ...blocks] : blocks, front, warnings);
}

/** Front matter that has a creature's figures, in a note where nothing else did. */
export function readFrontMatter(source: Source, claimed: readonly Lines[]): Found {
  if (claimed.length > 0 || !source.text.startsWith('---')) return {};
  const front = frontMatterOf(source.text.split('\n'), []);
  if (!front || !hasFigures(front.values) || front.values.has('statblock')) return {};
  const { values } = front;
  const isHero = pick(values, 'player', 'class', 'level') !== undefined;
  const isRated = pick(values, ...FIFTH_KEYS.cr) !== undefined || isOldSchool(values);
  return isRated || (!isHero && scoresOf(values)) ? readWritten(source, [front], front, []) : {};
}
