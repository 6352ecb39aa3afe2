// "The party" may be a feast, and "the characters" an alphabet. The words around them tell which.
import { sentencesOf } from './sentences';
import { anyOf, mentionOf } from './word-lists';

const SAYS_YOU = /\byour?\b/i;
const THE_PLAYERS = /\bthe (?:PCs|player characters)\b/i;

const PERCEIVE = anyOf('see saw hear smell feel felt notice spot find found');
const TRAVEL = anyOf('enter arrive approach reach step walk come came stand stood emerge descend');
const PERCEIVES = new RegExp(`^ (?:can )?${PERCEIVE}(?:e?s|e?d)?\\b`, 'i');
const TRAVELS = new RegExp(
  `^ ${TRAVEL}(?:e?s|e?d)?\\b(?! (?:its|out (?:on|against|in)|to (?:a halt|an end|life))\\b)`,
  'i',
);

/** Whose party, or where: "the party of dwarves", "the party upstairs". */
const IS_ANOTHER = /^ (?:of|on|in|next|upstairs|downstairs|guests?|hats?|wall|goes on)\b/i;

const A_FEAST = mentionOf(`
  music band fiddle fiddler laughter glass champagne toast dance dancer dancing guest host hostess
  footman butler ballroom feast banquet wedding birthday cake masque reveller reveler revelry swing`);
const FEAST_GOES_ON =
  /\bthe party (?:(?:is|was|has|had) )?(?:(?:still|already|just|long) )?(?:over\b(?! the)|loud|going (?:on|strong)|beg[aiu]ns?\b(?! to)|ends|ended|winding|winds down|rages|roars|spills|(?:grows|gets) (?:loud|wild|quiet))|\bhear it\b/i;
const ANOTHER_PARTY =
  /\b(?:an?|another) (?:(?!the )[a-z]+ ){0,2}party\b|\b(?:rest|half) of the party\b/i;
const OTHER_HEROES =
  /\b(?:(?:band|group|company|party) of|tapestr(?:y|ies)|murals?|statues?|marble|tombs?)\b/i;
const WRITING = mentionOf(`
  word letter rune glyph script page ink alphabet language inscription scroll tablet
  carved etched written painted scratched inscribed spell glow shimmer`);
const A_SHOW = mentionOf(`
  stage play puppet curtain audience tapestry mural card dice game board`);

interface Name {
  pattern: RegExp;
  /** Signs, anywhere in the box, that it names a thing, which can neither see nor walk. */
  thing?: RegExp[];
  /** Signs that it names other people. */
  strangers: RegExp;
}

/** A name with no sense as a thing is often a stranger's, and counts only by what they do. */
const NAMES: Name[] = [
  { pattern: /\bthe party\b/i, thing: [A_FEAST, FEAST_GOES_ON], strangers: ANOTHER_PARTY },
  { pattern: /\bthe characters\b/i, thing: [WRITING], strangers: A_SHOW },
  { pattern: /\bthe players\b/i, strangers: A_SHOW },
  { pattern: /\bthe (?:heroes|adventurers)\b/i, strangers: OTHER_HEROES },
];

function nameIn(narration: string, { pattern, thing, strangers }: Name): string | undefined {
  if (!pattern.test(narration) || strangers.test(narration)) return undefined;
  const needsNoVerb = thing?.every((sign) => !sign.test(narration)) ?? false;
  const mayTravel = thing !== undefined || !SAYS_YOU.test(narration);
  for (const sentence of sentencesOf(narration)) {
    const match = pattern.exec(sentence);
    if (!match) continue;
    const after = sentence.slice(match.index + match[0].length);
    if (PERCEIVES.test(after)) return match[0];
    // Whoever is named in one breath with "you" is someone else.
    if (IS_ANOTHER.test(after) || SAYS_YOU.test(sentence)) continue;
    if (needsNoVerb || (mayTravel && TRAVELS.test(after))) return match[0];
  }
  return undefined;
}

/** The words with which a narration talks about its listeners, where it should say "you". */
export function talkOfListeners(narration: string): string | undefined {
  return (
    THE_PLAYERS.exec(narration)?.[0] ?? NAMES.map((name) => nameIn(narration, name)).find(Boolean)
  );
}
