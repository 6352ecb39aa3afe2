import type { PrintedEntry, StatBlock } from '@/lib/engine/printed';
import { quoted } from '@/lib/engine/words';
import { titled } from '../markup';
import type { Note } from '../notes';
import { unwrap } from '../unwrap';
import type { Passage } from './body';
import type { Fields } from './labels';
import type { Section } from './sections';
import { ATTACK } from './titles';

/** An entry, and the heading that it was under. It may have no name. */
export interface Listed extends PrintedEntry {
  section: Section;
  line?: number;
}

type List =
  'traits' | 'actions' | 'bonusActions' | 'reactions' | 'legendaryActions' | 'lairActions';
export type Entries = Pick<StatBlock, List | 'legendaryCount' | 'description'>;

const PLACES: Record<Exclude<Section, 'lore'>, [list: List, unnamed: string]> = {
  traits: ['traits', 'Note'],
  spells: ['traits', 'Spellcasting'],
  actions: ['actions', 'Action'],
  bonusActions: ['bonusActions', 'Bonus Action'],
  reactions: ['reactions', 'Reactions'],
  legendaryActions: ['legendaryActions', 'Legendary Actions'],
  mythic: ['legendaryActions', 'Mythic Actions'],
  villain: ['legendaryActions', 'Villain Actions'],
  lairActions: ['lairActions', 'Lair Action'],
};
const COUNTS = ['one', 'two', 'three', 'four', 'five'];
const LEGENDARY_COUNT = new RegExp(
  String.raw`\b(\d|${COUNTS.join('|')}) legendary actions?\b|\buses: (\d)\b`,
  'i',
);
/** "Attack: Claw +4 to hit" */
const UNDER_A_LABEL = /^(?:attack|action)s?$/i;
const OWN_NAME = /^(?!melee|ranged)([a-z][a-z' -]{1,30}?)(?:[:.,] | (?=\+\d))(.+)$/i;
/** The same in every book, and the tracker plays it. */
const LAIR_RULE =
  /^(?:[^.]{0,200}\. ){0,2}[^.]{0,200}initiative count 20 \(losing|^on initiative count 20/i;

export function listed({ section, name, paragraphs, opening }: Passage): Listed {
  const text = paragraphs.map(unwrap).join('\n');
  return { section, name: titled(name), text, line: opening.number };
}

/** What has a label in a book, and no place of its own in a stat block here. */
export function extrasOf({ gear, habitat }: Fields): Listed[] {
  const extras: Listed[] = [];
  if (gear?.value) extras.push({ section: 'traits', name: 'Gear', text: gear.value });
  if (habitat?.value) extras.push({ section: 'lore', name: '', text: `Habitat: ${habitat.value}` });
  return extras;
}

export function sortEntries(all: readonly Listed[], note: Note): Entries {
  const entries: Entries = {};
  const lore: string[] = [];
  const hasActions = all.some(({ section }) => section === 'actions');
  const lairs = all.filter(({ section }) => section === 'lairActions').length;
  const add = (list: List, name: string, text: string): void => {
    (entries[list] ??= []).push({ name, text });
  };

  for (const { section, name, text, line } of all) {
    if (section === 'lore') {
      lore.push([name, text].filter(Boolean).join('\n'));
      continue;
    }
    const [list, unnamed] = PLACES[section];
    const count = LEGENDARY_COUNT.exec(text)?.slice(1).find(Boolean)?.toLowerCase();
    if (section === 'legendaryActions' && count && (!name || /^legendary actions?$/i.test(name))) {
      entries.legendaryCount = COUNTS.indexOf(count) + 1 || Number(count);
    } else if (section === 'lairActions' && !name) {
      const isRule = lairs > 1 && !entries.lairActions && LAIR_RULE.test(text);
      if (!isRule) add(list, `${unnamed} ${(entries.lairActions?.length ?? 0) + 1}`, text);
    } else if (!name) {
      // Words that open a section say how it is used, and are nothing to use themselves.
      const isUsable = section === 'actions' || section === 'bonusActions';
      if (isUsable || section === 'traits') {
        note(`${quoted(text)} has no name, so it is called ${unnamed}.`, line);
      }
      add(isUsable ? list : 'traits', unnamed, text);
    } else if (section === 'mythic' || section === 'villain') {
      note(`${name} is a ${section} action, and is listed with the legendary ones.`, line);
      add(list, `${name} (${titled(section)})`, text);
    } else if (section === 'traits' && !hasActions && isAnAction(name, text)) {
      if (!UNDER_A_LABEL.test(name))
        note(`It has no Actions heading. ${name} was taken for an action.`, line);
      const [, own = name, rest = text] = (UNDER_A_LABEL.test(name) && OWN_NAME.exec(text)) || [];
      add('actions', own, rest);
    } else add(list, name, text);
  }
  return { ...entries, description: lore.join('\n\n') };
}

function isAnAction(name: string, text: string): boolean {
  return (
    UNDER_A_LABEL.test(name) ||
    /^multiattack|\(recharge \d/i.test(name) ||
    ATTACK.test(text.slice(0, 50))
  );
}
