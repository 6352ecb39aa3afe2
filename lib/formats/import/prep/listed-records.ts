// The lists of a night's plan. Each reader makes its records, and returns what the prep read keeps.
import {
  clipped,
  LONGEST_LINE,
  LONGEST_NAME,
  passagesOf,
  withoutStop,
} from '@/lib/prep/adventure/passage';
import type { Passage } from '@/lib/prep/adventure/passage';
import {
  factFields,
  labelledEntry,
  personEntry,
  sceneEntry,
  traitsIn,
} from '@/lib/prep/adventure/read-entry';
import type { Entry } from '@/lib/prep/adventure/read-entry';
import { foesIn } from '@/lib/prep/adventure/read-foes';
import { prizeIn } from '@/lib/prep/adventure/read-prize';
import { fightName, foesText, rosterOf } from '@/lib/prep/adventure/roster-of-foes';
import { escapeLine, SHEET_SLOTS } from '@/lib/prep/markdown';
import { isPlayed } from './headings';
import type { NightDraft } from './night-draft';
import {
  itemsOf,
  withoutGmNotes,
  writeBody,
  writeSection,
  type Chunk,
  type Section,
} from './sections';

interface Item extends Chunk {
  /** Its first paragraph, or one row of a table. */
  passage: Passage;
  isListed: boolean;
  /** It has links or further paragraphs, which a record's plain fields cannot hold. */
  isRich: boolean;
}

const LONGEST_NOTE = 160;

function itemsIn(chunk: Chunk, { vault }: NightDraft): Item[] {
  return itemsOf(chunk).map((item) => {
    const [passage = { text: '', bold: [] }, ...more] = passagesOf(item.node, vault.nameOf);
    const isRich = more.length > 0 || /\[\[|\]\(/.test(item.source);
    const isListed = item.node.type === 'listItem' && /[\p{L}\p{N}]/u.test(passage.text);
    return { ...item, passage, isListed, isRich };
  });
}

/** The lines of a list, or else of paragraphs or a table's rows. */
function linesOf({ chunks, sections }: Section, night: NightDraft): Passage[] {
  const hasList = chunks.some(({ node }) => node.type === 'list');
  const own = withoutGmNotes(chunks).flatMap((chunk): Passage[] => {
    const { node } = chunk;
    if (node.type === 'table') {
      return node.children.slice(1).map((row) => {
        const cells = passagesOf(row, night.vault.nameOf).map(({ text }) => text.trim());
        return { text: cells.filter(Boolean).join(': '), bold: [] };
      });
    }
    const isLine = node.type === (hasList ? 'list' : 'paragraph');
    return isLine ? itemsIn(chunk, night).map(({ passage }) => passage) : [];
  });
  return [...own, ...sections.flatMap((inner) => linesOf(inner, night))].filter(({ text }) =>
    /[\p{L}\p{N}]/u.test(text),
  );
}

export function readScenes(section: Section, night: NightDraft): string[] {
  const listed = section.chunks.flatMap((chunk) => {
    if (chunk.node.type !== 'list') return chunk.source;
    return itemsIn(chunk, night).flatMap(({ passage, source, isListed, isRich }) => {
      if (!isListed) return source;
      const { name, rest } = sceneEntry(passage);
      const mayBeProposed = isPlayed(source) || prizeIn(passage.text, night.vault.to.rules);
      const isHeld =
        !isRich && !mayBeProposed && rest.length <= LONGEST_NOTE && rest !== passage.text;
      const scene = night.add('scene', {
        name: clipped(name, LONGEST_NAME),
        note: isHeld ? rest : '',
      });
      return isHeld ? scene : [scene, source];
    });
  });
  const headed = section.sections.flatMap((inner) => {
    if (!inner.title || inner.title.length > LONGEST_NAME) return writeSection(inner, 4);
    return [night.add('scene', { name: inner.title }), ...writeBody(inner, 4)];
  });
  return [...listed, ...headed];
}

export function readSecrets(section: Section, night: NightDraft): string[] {
  const { sessionId } = night;
  const fact = ({ text }: Passage): string => night.add('fact', { ...factFields(text), sessionId });
  if (!section.chunks.some(({ node }) => node.type === 'list')) {
    return [...writeBody(section, 4), ...linesOf(section, night).map(fact)];
  }
  const own = section.chunks.flatMap((chunk) =>
    itemsIn(chunk, night).flatMap(({ passage, source, isListed, isRich }) => {
      if (!isListed) return source;
      const isHeld = !isRich && passage.text.length <= LONGEST_LINE;
      return isHeld ? fact(passage) : [fact(passage), source];
    }),
  );
  const inner = section.sections.flatMap((each) => [
    `#### ${each.heading}`,
    ...readSecrets(each, night),
  ]);
  return [...own, ...inner];
}

function addPerson({ name, rest }: Entry, night: NightDraft): void {
  const { npcIds, to } = night.vault;
  const known = npcIds.get(name.toLowerCase());
  if (known) return void night.place('npc', known);
  const id = to.idFor('npc', name);
  npcIds.set(name.toLowerCase(), id);
  // The GM may have renamed one that an earlier import made.
  if (to.prep.has(id)) night.place('npc', id);
  else night.add('npc', { id, name, ...traitsIn(rest) });
}

export function readNpcs(section: Section, night: NightDraft): string[] {
  const { nameOf } = night.vault;
  const hasList = section.chunks.some(({ node }) => node.type === 'list' || node.type === 'table');
  for (const line of linesOf({ ...section, sections: [] }, night)) {
    const entry = hasList ? personEntry(line) : labelledEntry(line);
    if (entry && line.text.trimStart().startsWith(entry.name)) addPerson(entry, night);
  }
  for (const inner of section.sections) {
    const isGroup = /^(?:allies|enemies|villains|others?|minor|major|\w+ npcs)$/i.test(inner.title);
    const texts = withoutGmNotes(inner.chunks).flatMap(({ node }) => passagesOf(node, nameOf));
    const rest = texts.map(({ text }) => text).join('\n');
    if (isGroup) readNpcs(inner, night);
    else if (inner.title) addPerson({ name: clipped(inner.title, LONGEST_NAME), rest }, night);
  }
  return writeBody(section, 4);
}

export function readMonsters(section: Section, night: NightDraft): string[] {
  const { creatureIdOf } = night.vault.to;
  const bestiary = { idOf: creatureIdOf, standInFor: () => undefined };
  const isCreature = (name: string): boolean => creatureIdOf(name) !== undefined;
  for (const line of linesOf(section, night)) {
    const named = foesIn(line, { isCreature, isRoster: true });
    const foes = named.filter(({ kind }) => isCreature(kind));
    const lacking = named.filter(({ kind }) => !isCreature(kind));
    const label = labelledEntry(line)?.name;
    const isTitle =
      label && foesIn({ text: label, bold: [] }, { isCreature, isRoster: true }).length === 0;
    const name = isTitle ? label : fightName(foes);
    const words = clipped(line.text, LONGEST_NOTE);
    if (foes.length > 0 && lacking.length > 0) {
      night.warnings.push({
        message: `“${words}” also mentions ${foesText(lacking)}, which the bestiary lacks.`,
      });
    }
    if (foes.length > 0) night.add('fight', { name, roster: rosterOf(foes, bestiary) });
    else {
      night.write('one-sheet', SHEET_SLOTS.monsters, [`- ${escapeLine(words)}`]);
      night.warnings.push({
        message: `The bestiary has nothing for “${words}”, which stays a line of text.`,
      });
    }
  }
  return writeBody(section, 4);
}

export function readTreasure(section: Section, night: NightDraft): string[] {
  const rewards = linesOf(section, night).map(({ text }) => {
    const name = clipped(withoutStop(text), 80);
    const prize = prizeIn(text, night.vault.to.rules, true)?.prize;
    return night.add('reward', { name, ...(prize ?? { items: [{ name, count: 1 }] }) });
  });
  // Standing under their words, they are not proposed again.
  return [...writeBody(section, 4), ...rewards];
}
