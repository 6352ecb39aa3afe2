/** What a section is for, by its heading. The first that fits is taken. */
const PURPOSES = {
  start:
    /^(?:strong (?:start|opening)|start(?:ing (?:scene|the adventure))?|opening(?: scene)?|cold open|beginning(?: the adventure)?)$/,
  scenes: /^(?:scenes?(?: outline| list)?|encounters|beats|events)$/,
  secrets: /^(?:secrets?(?: and (?:clues?|rumou?rs))?|clues(?: and secrets)?|revelations)$/,
  npcs: /^(?:npcs?|non ?player characters|cast(?: of characters)?|dramatis personae|people|villains)$/,
  monsters: /^(?:monsters?|creatures|enemies|foes|adversaries|monsters and \w+)$/,
  treasure:
    /^(?:treasures?|loot|rewards?|magic items?(?: rewards)?)(?: and (?:treasure|loot|rewards|magic items))?$/,
  locations:
    /^(?:locations?|places|areas|rooms|(?:room|map|dungeon) key|keyed (?:areas|locations))$/,
  purpose:
    /^(?:(?:adventure )?(?:summary|synopsis|overview|background|hooks?)|introduction|premise|purpose|goals?|recap|previously.*|last (?:time|session))$/,
  atmosphere: /^(?:atmosphere|mood|tone|weather|themes?|general features)$/,
  developments:
    /^(?:developments?|conclusion|aftermath|epilogue|complications|(?:concluding|expanding|ending|continuing) the adventure)$/,
};

export type Purpose = keyof typeof PURPOSES;

const STEP = /^(?:step )?\d+ /;
const VERB = /^(?:create|outline|define|develop|choose|select|review|list) (?:an? |the )?/;
const ADJECTIVE =
  /^(?:the |potential |possible |important |notable |key |major |relevant |fantastic )+/;

export function purposeOf(heading: string): Purpose | undefined {
  const words = heading
    .toLowerCase()
    .replace(/[&/]/g, ' and ')
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  const plain = words.replace(STEP, '').replace(VERB, '').replace(ADJECTIVE, '');
  return (Object.keys(PURPOSES) as Purpose[]).find((purpose) => PURPOSES[purpose].test(plain));
}

/** "Area 3", "B2. Crypt", "Part 1: The road". */
export function isKeyed(heading: string): boolean {
  return /^(?:(?:scene|area|room|part|act|encounter|chapter) [\dIVX]+\b|(?:encounter|scene): |[A-Z]?\d{1,3}[a-z]?[.:)] )/i.test(
    heading,
  );
}

const PLAY = /^>|\bDC ?\d|\b(?:\d+|an?|two|three|four|five|six|seven|eight|ten) \*\*\p{Ll}/imu;

/** Whether some Markdown has what a table plays: a quote, a DC, or counted foes in bold. */
export function isPlayed(markdown: string): boolean {
  return PLAY.test(markdown);
}
