// Where each section of a note goes in a session's pages.
import { boxOf, isSpokenQuote } from '@/lib/prep/adventure/quotes';
import { READ_SLOTS, SHEET_SLOTS } from '@/lib/prep/markdown';
import { isBox } from '@/lib/prep/markdown/box';
import { isKeyed, isPlayed } from './headings';
import { readMonsters, readNpcs, readScenes, readSecrets, readTreasure } from './listed-records';
import type { NightDraft } from './night-draft';
import {
  isEmpty,
  withoutGmNotes,
  writeBody,
  writeSection,
  type Chunk,
  type Section,
} from './sections';

const LISTS = {
  secrets: readSecrets,
  npcs: readNpcs,
  monsters: readMonsters,
  treasure: readTreasure,
};

function hasOwnPlay({ title, chunks }: Section): boolean {
  return isKeyed(title) || chunks.some(({ source }) => isPlayed(source));
}

function hasPlay(section: Section): boolean {
  return hasOwnPlay(section) || section.sections.some(hasPlay);
}

function holdsLists({ sections }: Section): boolean {
  return sections.some((inner) => inner.purpose !== undefined || holdsLists(inner));
}

/** A scene is proposed for each third-level heading, so only places are written at that level. */
function writePlace(section: Section): string[] {
  const isPlace = (inner: Section): boolean =>
    !inner.purpose && (section.chunks.length === 0 || isKeyed(inner.title));
  const isGroup = section.chunks.length === 0 && section.sections.some(isPlace);
  return [
    ...writeSection({ ...section, sections: [] }, isGroup ? 4 : 3),
    ...section.sections.flatMap((inner) =>
      isPlace(inner) ? writePlace(inner) : writeSection(inner, 4),
    ),
  ];
}

function isSpoken({ node, source }: Chunk): boolean {
  return isSpokenQuote(node) || isBox(source);
}

/** Only a quote is taken to be for the players' ears. Other prose may hold secrets. */
function readStart(section: Section, night: NightDraft): string[] {
  const { sessionId, vault } = night;
  const quote = section.chunks.find(isSpoken);
  const opening = quote ?? withoutGmNotes(section.chunks)[0];
  const written = (role: string): string => {
    const source = opening?.source ?? '';
    const id = vault.to.idFor('opening', sessionId, role, source);
    return quote && !isBox(source) ? boxOf(source, id) : source;
  };
  if (opening) night.write('one-sheet', SHEET_SLOTS.opening, [written('one-sheet')]);
  const chunks = section.chunks.map((chunk) =>
    chunk === opening ? { ...chunk, source: written('prep-read') } : chunk,
  );
  return writeSection({ ...section, chunks }, 3);
}

function everySection({ sections }: Section): Section[] {
  return sections.flatMap((inner) => [inner, ...everySection(inner)]);
}

/** An adventure with no start of its own opens on its hook, if that has words to read aloud. */
function openingHook(note: Section): Section | undefined {
  const sections = everySection(note);
  if (sections.some(({ purpose }) => purpose === 'start')) return undefined;
  return sections.find(
    ({ purpose, title, chunks }) =>
      purpose === 'purpose' && /hook|introduction/i.test(title) && chunks.some(isSpoken),
  );
}

function sortSection(section: Section, night: NightDraft, hook?: Section): void {
  const keep = (slot: string, sources: string[]): void => night.write('prep-read', slot, sources);
  const alone = { ...section, sections: [] };
  const { purpose } = section;
  if (purpose && isEmpty(section)) return;
  if (section === hook) return keep(READ_SLOTS.purpose, readStart(section, night));
  switch (purpose) {
    case 'start':
      return keep(READ_SLOTS.scenes, readStart(section, night));
    case 'scenes':
      return keep(READ_SLOTS.scenes, readScenes(section, night));
    case 'locations':
      if (!isEmpty(alone)) keep(READ_SLOTS.atmosphere, writeSection(alone, 3));
      return keep(READ_SLOTS.scenes, section.sections.flatMap(writePlace));
    case 'purpose':
    case 'atmosphere':
    case 'developments':
      return keep(READ_SLOTS[purpose], writeSection(section, 3));
    case undefined:
      break;
    default:
      return keep(READ_SLOTS.behind, [`### ${section.heading}`, ...LISTS[purpose](section, night)]);
  }
  // A room's "Treasure" is the room's, where that of "Session prep" is the night's.
  if (hasOwnPlay(section) && !section.sections.some((inner) => inner.purpose === 'start')) {
    return keep(READ_SLOTS.scenes, writePlace(section));
  }
  if (!holdsLists(section) && !hasPlay(section))
    return keep(READ_SLOTS.behind, writeSection(section, 3));
  keep(READ_SLOTS.behind, writeSection(alone, 3));
  for (const inner of section.sections) sortSection(inner, night, hook);
}

export function sortSections(note: Section, night: NightDraft): void {
  const isAllPlay = note.sections.length === 0 && hasOwnPlay(note);
  const slot = isAllPlay ? READ_SLOTS.scenes : READ_SLOTS.purpose;
  night.write('prep-read', slot, writeBody({ ...note, sections: [] }, 3));
  const hook = openingHook(note);
  for (const section of note.sections) sortSection(section, night, hook);
}
