import { isFields, type Fields } from '@/lib/engine/fields';
import type { PrintedEntry, PrintedHero, StatBlock } from '@/lib/engine/printed';
import { capitalised, counted } from '@/lib/engine/words';
import { SIZE } from '../figures';
import { parseJson } from '../parse-data';
import { Unreadable, type DataReader, type Found, type Warning } from '../reading';
import { quoted, readEach, type Notes } from './notes';
import {
  abilityOf,
  commaListOf,
  defencesOf,
  hitDiceOf,
  nameWith,
  sensesOf,
  unbracketed,
} from './phrases';
import {
  at,
  byAbility,
  isBlank,
  modifierOf,
  numberAt,
  recordsOf,
  wordListOf,
  wordsAt,
  wordsOf,
} from './values';

/** A backup has a key for each thing in each library. The older ones name the app too. */
const BACKUP_KEY =
  /^(?:ImprovedInitiative\.)?(Creatures|PlayerCharacters|PersistentCharacters|Spells|SavedEncounters)\../;
const TYPE_LINE = new RegExp(
  String.raw`^(?:(${SIZE}(?: or ${SIZE})?)\b)?([^(,]*)(?:\(([^)]*)\))?,?(.*)`,
  'is',
);

function isStatBlock(record: Fields): boolean {
  return 'Name' in record && [record.HP, record.AC, record.Abilities].filter(isFields).length >= 2;
}

function entriesOf(list: unknown, mark = ''): PrintedEntry[] {
  return recordsOf(list)
    .map(({ Name, Content, Usage }) => ({
      name: nameWith(wordsOf(Name).replace(/\.$/, ''), [unbracketed(wordsOf(Usage)), mark]),
      text: wordsOf(Content),
    }))
    .filter(({ name, text }) => name || text);
}

function bonusesOf(list: unknown, notes: Notes): [string, number][] {
  return recordsOf(list).flatMap(({ Name, Modifier }): [string, number][] => {
    const bonus = notes.figure(Modifier, `${wordsOf(Name)} bonus`);
    return bonus === undefined ? [] : [[wordsOf(Name), bonus]];
  });
}

function savesOf(list: unknown, notes: Notes): StatBlock['saves'] {
  const saves = bonusesOf(list, notes);
  const strange = saves.map(([name]) => name).filter((name) => !abilityOf(name));
  notes.leftOut('Saves of no known ability are', strange);
  return byAbility((ability) => saves.find(([name]) => abilityOf(name) === ability)?.[1]);
}

/** What it stores is added to Dexterity's modifier. */
function initiativeOf(block: Fields, notes: Notes): number | undefined {
  if (block.InitiativeAdvantage || block.InitiativeSpecialRoll) {
    notes.add('The special initiative roll is left out.');
  }
  const extra = notes.figure(block.InitiativeModifier, 'initiative modifier');
  return extra ? modifierOf(numberAt(block, 'Abilities.Dex')) + extra : undefined;
}

function statBlockOf(block: Fields, name: string, notes: Notes): StatBlock {
  const [, size, type, subtype, alignment] = TYPE_LINE.exec(wordsOf(block.Type)) ?? [];
  return {
    layout: 'statBlock',
    name,
    size: size && capitalised(size),
    type: wordsOf(type).toLowerCase(),
    subtype,
    alignment: wordsOf(alignment),
    ac: notes.figure(at(block, 'AC.Value'), 'AC'),
    acNote: unbracketed(wordsAt(block, 'AC.Notes')),
    hp: notes.figure(at(block, 'HP.Value'), 'HP'),
    hitDice: hitDiceOf(wordsAt(block, 'HP.Notes')),
    speed: wordListOf(block.Speed)
      .join(', ')
      .replace(/^walk /, ''),
    initiative: initiativeOf(block, notes),
    abilities: byAbility((ability) =>
      notes.figure(at(block.Abilities, capitalised(ability)), `${capitalised(ability)} score`),
    ),
    saves: savesOf(block.Saves, notes),
    skills: Object.fromEntries(bonusesOf(block.Skills, notes)),
    vulnerable: defencesOf(block.DamageVulnerabilities),
    resistant: defencesOf(block.DamageResistances),
    immune: defencesOf(block.DamageImmunities),
    conditionImmunities: commaListOf(block.ConditionImmunities),
    ...sensesOf(wordListOf(block.Senses).join(', ')),
    languages: wordListOf(block.Languages).join(', '),
    cr: notes.challenge(block.Challenge),
    traits: entriesOf(block.Traits),
    actions: entriesOf(block.Actions),
    bonusActions: entriesOf(block.BonusActions),
    reactions: entriesOf(block.Reactions),
    legendaryActions: [
      ...entriesOf(block.LegendaryActions),
      ...entriesOf(block.MythicActions, 'Mythic'),
    ],
    description: wordsOf(block.Description),
    source: wordsOf(block.Source),
  };
}

/** A character is a stat block with their level for a challenge. */
function heroOf(block: Fields, name: string, notes: Notes): PrintedHero {
  const sheet = statBlockOf({ ...block, Challenge: '' }, name, notes);
  const { abilities = {}, skills = {}, traits = [], actions = [], bonusActions = [] } = sheet;
  const perception = Object.entries(skills).find(([skill]) => /^perception$/i.test(skill))?.[1];
  const spellDc = /spell save DC:? (\d{1,2})/i.exec(traits.map(({ text }) => text).join(' '))?.[1];
  const passedOver = [...traits, ...(sheet.reactions ?? [])].map((entry) => entry.name);
  notes.leftOut('Traits and reactions are', passedOver);
  return {
    name,
    calling: wordsOf(block.Type),
    level: notes.figure(block.Challenge, 'level'),
    ac: sheet.ac,
    maxHp: sheet.hp,
    initiative: sheet.initiative ?? modifierOf(abilities.dex),
    passivePerception: sheet.passivePerception ?? 10 + (perception ?? modifierOf(abilities.wis)),
    ...(spellDc && { spellDc: Number(spellDc) }),
    saves: byAbility((ability) => sheet.saves?.[ability] ?? modifierOf(abilities[ability])),
    actions: [...actions, ...bonusActions],
  };
}

function storedValue(value: unknown): unknown {
  try {
    return typeof value === 'string' ? parseJson(value) : value;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function blocksInBackup(backup: Fields, warnings: Warning[]): Fields[] {
  const blocks: Fields[] = [];
  const passedOver = { spell: 0, 'saved encounter': 0 };
  for (const [key, value] of Object.entries(backup)) {
    const library = BACKUP_KEY.exec(key)?.[1];
    if (library === 'Spells') passedOver.spell += 1;
    else if (library === 'SavedEncounters') passedOver['saved encounter'] += 1;
    else if (library) {
      const stored = storedValue(value);
      const block = at(stored, 'StatBlock') ?? stored;
      const role = library === 'PlayerCharacters' && { Player: 'player' };
      if (isFields(block) && isStatBlock(block)) blocks.push({ ...block, ...role });
      else warnings.push({ message: `${quoted(key)} is left out. It is damaged.` });
    }
  }
  for (const [kind, count] of Object.entries(passedOver)) {
    if (count > 0) warnings.push({ message: `Left out of the backup: ${counted(count, kind)}.` });
  }
  return blocks;
}

function read(records: Fields[]): Found {
  const warnings: Warning[] = [];
  const blocks = records.flatMap((record) =>
    isStatBlock(record) ? [record] : blocksInBackup(record, warnings),
  );
  const found = readEach(
    blocks,
    (block) => block.Name,
    (block, name, notes) => {
      const isHero = !isBlank(block.Player) && block.Player !== 'npc';
      return (isHero ? heroOf : statBlockOf)(block, name, notes);
    },
  );
  return { ...found, warnings: [...warnings, ...found.warnings] };
}

export const improvedInitiative: DataReader = {
  format: 'Improved Initiative',
  fits: (record) => isStatBlock(record) || Object.keys(record).some((key) => BACKUP_KEY.test(key)),
  read,
};
