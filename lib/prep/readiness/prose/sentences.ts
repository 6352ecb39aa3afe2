/** These lead on to a name or a number, so a capital after one starts no sentence. */
const LEADS_ON =
  /(?:^|[^\p{L}’'])(?:mr|mrs|ms|mx|dr|st|ste|mt|fr|br|sr|jr|lt|sgt|cpl|capt|cpt|col|gen|maj|cmdr|adm|prof|rev|hon|gov|mme|mlle|messrs|vs|cf|e\.g|i\.e|approx)$/iu;
const INITIAL = /(?:^|[\s.“"(])[A-HJ-Z]$/;
/** These may also be the last word of a sentence, which a capital after them shows. */
const MAY_CLOSE =
  /(?:^|[^\p{L}])(?:ft|yds?|lbs?|oz|mi|hrs?|min|etc|nos?|vol|pp?|ch|co|bros|[ap]\.m|[gsc]p)$/iu;
const STOP = /(?<![.!?])([.!?]+)(["'”’»)\]*_]*)\s+(?=(\S.{0,40}))/g;
const SPEECH_TAG =
  /^(?:\p{Lu}[\p{L}.]* ){1,2}(?:says|asks|shouts|cries|calls|whispers|yells|snaps|roars|hisses|said|asked)[,.]/u;
const LONGEST_ABBREVIATION = 8;

/** The same letters however they were typed: no ligatures, soft hyphens or fixed spaces. */
export function evenText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u00AD\u200B]/g, '')
    .replace(/\. \. \./g, '...');
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu) ?? [];
}

function endsSentence(before: string, stop: string, closers: string, after: string): boolean {
  if (stop.endsWith('..')) return false;
  const goesOn = /^[\p{Ll}\d]/u.test(after);
  if (stop !== '.' || closers) return !/^\p{Ll}/u.test(after) && !SPEECH_TAG.test(after);
  if (LEADS_ON.test(before) || INITIAL.test(before)) return false;
  return !(goesOn && MAY_CLOSE.test(before));
}

function splitParagraph(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: whole, 1: stop = '', 2: closers = '', 3: after = '', index } of text.matchAll(
    STOP,
  )) {
    const before = text.slice(Math.max(0, index - LONGEST_ABBREVIATION), index);
    if (!endsSentence(before, stop, closers, after)) continue;
    sentences.push(text.slice(start, index + whole.length));
    start = index + whole.length;
  }
  return [...sentences, text.slice(start)];
}

/** Abbreviations and ellipses end no sentence. The end of a paragraph does, unless it leads on. */
export function sentencesOf(text: string): string[] {
  return evenText(text)
    .split(/(?<![:,])\n\n/)
    .flatMap((paragraph) => splitParagraph(paragraph.replace(/\s+/g, ' ')))
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

const SPEECH = [
  // A speech of several paragraphs closes only its last.
  /[“„«](?:(?!\n\n)[^”“»])*[”“»]?/gu,
  // After a digit it is the mark for inches.
  /(?<!\d)"(?:(?!\n\n)[^"])*"?/gu,
  // Between letters it is an apostrophe.
  /(?<![\p{L}\p{N}])['‘](?=\p{L})(?:[^'‘’\n]|['’](?=\p{L})|(?<=s)['’](?= \p{Ll})){1,600}['’](?!\p{L})/gu,
];

/** The narrator's own words. A speech leaves its last stop behind, to keep sentences apart. */
export function withoutSpeech(text: string): string {
  return SPEECH.reduce(
    (rest, speech) => rest.replace(speech, (said) => (/[.!?].?$/.test(said) ? '.' : '')),
    text,
  );
}

/** The same text, with the stops inside each speech made commas. */
export function withSpeechesAsOne(text: string): string {
  return SPEECH.reduce(
    (rest, speech) => rest.replace(speech, (said) => said.replace(/[.!?](?=\s)/g, ',')),
    text,
  );
}
