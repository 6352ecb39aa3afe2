// A message may quote a token, a password or a GM's text, in any shape, so no pattern can find
// what to take out. Only words that are known to be the program's own are kept.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LRUCache } from 'lru-cache';

const LEFT_OUT = '[…]';
const MOST_WORDS = 40;
const QUOTES = ["'", '"', '`'];

/** These are put together by V8 or Prisma, and so stand in no source file. */
const STOCK_PHRASES = [
  /^Cannot (read|set) properties of (undefined|null)/,
  /is not (a function|iterable|defined|valid JSON)$/,
  /^(Unexpected end of JSON input|Maximum call stack size exceeded|Invalid time value)$/,
  /(?<=\n)Argument `\w+`(: Invalid value provided| is missing)(?=[^\n]*$)/,
];

const sources = new LRUCache<string, string>({ max: 8, ttl: 60_000, ttlAutopurge: true });

function sourceOf(file: string): string {
  try {
    const path = file.startsWith('file:') ? fileURLToPath(file) : file;
    const source = sources.get(file) ?? readFileSync(/* turbopackIgnore: true */ path, 'utf8');
    sources.set(file, source);
    return source;
  } catch {
    return '';
  }
}

/** As many of a message's first words as also open a string in this source. */
function openingIn(source: string, message: string): string {
  let opening = '';
  for (const word of message.split(/(?=\s)/, MOST_WORDS)) {
    if (!QUOTES.some((quote) => source.includes(quote + opening + word))) break;
    opening += word;
  }
  return opening;
}

/** A message, less whatever was filled in at run time. It was made in one of `files`. */
export function fixedWords(message: string, files: string[]): string {
  const phrase = STOCK_PHRASES.map((each) => each.exec(message)).find(Boolean);
  const openings = (): string[] => files.map((file) => openingIn(sourceOf(file), message));
  const kept = phrase?.[0] ?? openings().sort((a, b) => b.length - a.length)[0] ?? '';
  if (kept === message) return kept;
  return (message.startsWith(kept) ? `${kept} ${LEFT_OUT}` : `${LEFT_OUT} ${kept}`).trim();
}
