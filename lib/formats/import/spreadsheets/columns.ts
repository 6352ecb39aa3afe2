// What the heads of a list of heroes or creatures are called.

/** Each is matched against a head in lower case, with only its letters and digits. */
const SYNONYMS = {
  name: 'name|names',
  heroName: '(?:character|char|hero|pc|adventurer)s?(?:name)?',
  creatureName: '(?:monster|creature|enemy|foe|npc)s?(?:name)?',
  player: 'players?(?:name)?|playedby|owner',
  class: 'class(?:es)?|calling|classlevel|classandlevel|raceclass|raceandclass',
  subclass: 'subclass',
  race: 'race|species|ancestry|lineage',
  level: '(?:character|char|total)?(?:level|lvl|lv|lev)',
  ac: 'ac|armou?r(?:class)?(?:ac)?',
  ascendingAc: 'aac|ascendingac',
  maxHp: '(?:max|maximum|total)(?:hp|hitpoints?)|(?:hp|hitpoints?)(?:max|maximum|total)',
  hp: '(?:avg|average)?(?:hp|hitpoints?(?:hp)?|health)',
  initiative: 'init(?:iative)?(?:mod|modifier|bonus)?',
  passivePerception: 'pp|passive|pass(?:ive)?(?:perception|perc|per|wisdom|wisdomperception)',
  spellDc: 'dc|(?:spell|spellsave|save)dc',
  toHit: 'tohit(?:bonus)?|(?:attack|atk|hit)(?:bonus|mod)|bhb|ab',
  thac0: 'thac[0o]',
  save: 'save|savingthrow|st|sv',
  xpBonus: '(?:xp|exp|experience)bonus',
  xp: 'xp|exp|experience(?:points)?|xpvalue',
  cr: 'cr|challenge(?:rating)?(?:cr)?',
  hitDice: 'hd|hitdice|hitdie|hpdice|hpformula',
  size: 'size',
  type: '(?:creature|monster)?type',
  tags: 'tags?|subtype',
  alignment: 'align(?:ment)?|al',
  speed: 'speed|move|movement|mv',
  senses: 'senses',
  languages: 'languages?',
  attacks: 'attacks?|atk|att',
  damage: 'damage|dmg',
  special: 'specials?|traits|abilities',
  morale: 'morale|ml',
  appearing: '(?:no|number)?appearing|na',
  environment: 'environments?|habitat|terrain',
  section: 'section',
  lair: 'lair',
  legendary: 'legendary',
  unique: 'unique',
  description: 'description|notes?',
  source: 'sources?|book',
  /** Kobold Fight Club's own ids, which say nothing of a creature. */
  id: 'guid|fid|id',
  str: 'str|strength',
  dex: 'dex|dexterity',
  con: 'con|constitution',
  int: 'int|intelligence',
  wis: 'wis|wisdom',
  cha: 'cha|charisma',
  strSave: 'str(?:ength)?sav(?:e|ingthrow)',
  dexSave: 'dex(?:terity)?sav(?:e|ingthrow)',
  conSave: 'con(?:stitution)?sav(?:e|ingthrow)',
  intSave: 'int(?:elligence)?sav(?:e|ingthrow)',
  wisSave: 'wis(?:dom)?sav(?:e|ingthrow)',
  chaSave: 'cha(?:risma)?sav(?:e|ingthrow)',
};

export type Column = keyof typeof SYNONYMS;

const LONGEST_HEAD = 40;
const PATTERNS = Object.entries(SYNONYMS).map(([column, words]) => ({
  column: column as Column,
  pattern: new RegExp(`^(?:${words})$`),
}));

export function columnOf(head: string): Column | undefined {
  if (head.length > LONGEST_HEAD) return undefined;
  const key = head.toLowerCase().replace(/[^a-z\d]/g, '');
  return PATTERNS.find(({ pattern }) => pattern.test(key))?.column;
}

/** Where each column stands. Of two with one meaning, the first is read. */
export function columnsIn(heads: readonly string[]): Map<Column, number> {
  const columns = new Map<Column, number>();
  heads.forEach((head, place) => {
    const column = columnOf(head);
    if (column && !columns.has(column)) columns.set(column, place);
  });
  return columns;
}
