import { parseJson, parseYaml } from './parse-data';
import { readData } from './read-data';
import { TEXT_READERS } from './readers';
import { Unreadable, type Found, type Lines, type Source, type Warning } from './reading';

/** All that one file holds. */
export interface Reading extends Required<Omit<Found, 'claimed'>> {
  formats: string[];
  /** Why nothing was taken from it. */
  refusal: Warning | null;
}

type Find = Found & { format?: string };

/** Markdown may open with a bracket too: a link, or Homebrewery's `{{monster`. */
const OPENS_AS_JSON = /^\s*(?:\/\/.*\n\s*)?(?:\[\s*)*(?:\{\s*(?:["}]|$)|\[\s*(?:\]\s*)?$|\[\s*")/;
const OPENS_AS_YAML = /^(?:---\n)?(?:- +)?[\w-]+:(?: |\n)/;
/** As a chat window hands it over. */
const FENCED = /^\s*```(?:json|ya?ml)?\n([^]*)\n```\s*$/i;

const MOST_WORDS = 50_000;

const UNKNOWN_DATA = 'It is JSON, but holds no creature, hero, table or dungeon of a known format.';
const UNKNOWN_TEXT = 'No stat block, party, table or adventure was found in it.';

/** Many a stat block in plain text is valid YAML by chance, and many a note is not. */
function readAsYaml(source: Source, text: string): Find[] {
  if (!OPENS_AS_YAML.test(text.trimStart())) return [];
  let whole: unknown;
  try {
    whole = parseYaml(text);
  } catch (error) {
    if (error instanceof Unreadable && !/\.ya?ml$/i.test(source.file)) return [];
    throw error;
  }
  return readData(source, whole);
}

/** Words and not characters, since a picture may be written out on one line. */
function checkLines(text: string): void {
  const isEndless = (line: string): boolean =>
    line.length > MOST_WORDS && line.split(/ +/, MOST_WORDS + 1).length > MOST_WORDS;
  const line = text.split('\n').findIndex(isEndless) + 1;
  if (line > 0) throw new Unreadable('One line can have 50,000 words at most.', line);
}

function readAsText(source: Source): Find[] {
  checkLines(source.text);
  let claimed: readonly Lines[] = [];
  return TEXT_READERS.map(({ format, read }) => {
    const found = read(source, claimed);
    claimed = claimed.concat(found.claimed ?? []);
    return { ...found, format };
  });
}

function findsIn(source: Source): Find[] {
  if (source.text.trim() === '') throw new Unreadable('It is empty.');
  const text = FENCED.exec(source.text)?.[1] ?? source.text;
  if (OPENS_AS_JSON.test(text.slice(0, 2000))) {
    const finds = readData(source, parseJson(text));
    if (finds.length === 0) throw new Unreadable(UNKNOWN_DATA);
    return finds;
  }
  const finds = readAsYaml(source, text);
  return finds.length > 0 ? finds : readAsText(source);
}

function hasAnything({ creatures, heroes, tables, sites, pages }: Found): boolean {
  return [creatures, heroes, tables, sites, pages].some((list) => list?.length);
}

function together(finds: Find[]): Reading {
  return {
    creatures: finds.flatMap(({ creatures }) => creatures ?? []),
    heroes: finds.flatMap(({ heroes }) => heroes ?? []),
    tables: finds.flatMap(({ tables }) => tables ?? []),
    sites: finds.flatMap(({ sites }) => sites ?? []),
    pages: finds.flatMap(({ pages }) => pages ?? []),
    warnings: finds.flatMap(({ warnings }) => warnings ?? []),
    formats: [...new Set(finds.filter(hasAnything).flatMap(({ format }) => format ?? []))],
    refusal: null,
  };
}

export function refusedFor({ message, line }: Unreadable): Reading {
  return { ...together([]), refusal: { message, ...(line !== undefined && { line }) } };
}

/** Works out a file's formats from what is in it, and reads it. */
export function readSource(source: Source): Reading {
  try {
    const reading = together(findsIn(source));
    if (hasAnything(reading)) return reading;
    const [refusal = { message: UNKNOWN_TEXT }, ...warnings] = reading.warnings;
    return { ...reading, refusal, warnings };
  } catch (error) {
    if (error instanceof Unreadable) return refusedFor(error);
    throw error;
  }
}
