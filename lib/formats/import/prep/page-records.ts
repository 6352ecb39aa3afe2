import { sameName } from '@/lib/engine/words';
import { passagesOf } from '@/lib/prep/adventure/passage';
import { traitOfLabel, traitsIn } from '@/lib/prep/adventure/read-entry';
import { NestingError } from '@/lib/prep/markdown';
import { recordProblem } from '@/lib/prep/record-problem';
import { findRecord, recordSchema, recordsOfKind, type PrepRecord } from '@/lib/prep/records';
import type { CanonPage, CanonTopic } from '@/lib/prep/records/canon';
import type { Destination, Made } from '../destination';
import { importedIn, NightDraft, type Vault } from './night-draft';
import type { PrintedPage } from './printed-page';
import { isEmpty, sectionsOf, withoutGmNotes, type Section } from './sections';
import { sortSections } from './sort-sections';
import { withLinksById, type Target } from './wikilinks';

type Note = PrintedPage & { id: string };

const LINKED_KINDS = ['session', 'site', 'randomTable', 'creature', 'canon', 'npc'] as const;

const TOPICS: [CanonTopic, RegExp][] = [
  ['place', /location|place|settlement|town|cit(?:y|ies)|region|geography|atlas/],
  ['faction', /faction|organi[sz]ation|guild|group|religion/],
  ['history', /history|event|timeline|lore/],
];

function canonPage({ id, name, labels, markdown }: Note): CanonPage {
  const [topic] = TOPICS.find(([, words]) => words.test(labels.join())) ?? ['other' as const];
  return {
    kind: 'canon',
    id,
    name,
    topic,
    markdown,
    questions: [],
    imported: importedIn(markdown),
  };
}

/** Under a heading such as "Appearance", the first paragraph is that trait. */
function linesAbout({ title, chunks, sections }: Section, vault: Vault): string[] {
  const lines = withoutGmNotes(chunks).flatMap(({ node, source }) => {
    // Obsidian shows each line of a paragraph as a line.
    const labelled = node.type === 'paragraph' && /^\W{0,2}\w+\W{0,2}:/.test(source);
    if (labelled && !source.includes('[[')) return source.replaceAll('*', '').split('\n');
    return passagesOf(node, vault.nameOf).map(({ text }) => text);
  });
  const own = traitOfLabel(title) && lines[0] ? [`${title}: ${lines[0]}`] : lines;
  return [...own, ...sections.flatMap((inner) => linesAbout(inner, vault))];
}

/** An NPC is a few short fields, so the note itself is kept as a page that links to them. */
function npcRecords(note: Note, vault: Vault): PrepRecord[] {
  const { id, name, markdown } = note;
  const traits = traitsIn(linesAbout(sectionsOf(markdown, vault.nameOf), vault).join('\n'));
  const filled = Object.entries(traits).filter(([, words]) => words);
  const known = findRecord(vault.to.prep, 'npc', id);
  const npc = recordSchema.parse({
    kind: 'npc',
    id,
    name,
    ...known,
    ...Object.fromEntries(filled),
  });
  if (markdown.trim() === '') return [npc];
  const page = {
    id: vault.to.idFor('notes', id),
    name: `Notes on ${name}`.slice(0, 200),
    labels: [],
  };
  return [npc, canonPage({ ...note, ...page, markdown: `About [[${id}]].\n\n${markdown}` })];
}

function sessionOf({ id, name, markdown }: Note, number: number, vault: Vault): Made {
  const night = new NightDraft(id, vault);
  const note = sectionsOf(markdown, vault.nameOf);
  const isTemplate = note.chunks.length === 0 && note.sections.every(isEmpty);
  if (isTemplate)
    night.warnings.push({
      message: 'Nothing is written under its headings, so the session is blank.',
    });
  // A template's headings say nothing, where an outline's are all that it has.
  if (!isTemplate || !note.sections.some(({ purpose }) => purpose)) sortSections(note, night);
  const [oneSheet, prepRead] = [night.page('one-sheet'), night.page('prep-read')];
  const pageIds = { oneSheetId: oneSheet.id, prepReadId: prepRead.id };
  const session = recordSchema.parse({ kind: 'session', id, name, number, ...pageIds });
  return { records: [session, oneSheet, prepRead, ...night.records], warnings: night.warnings };
}

/** New sessions follow the campaign's last, in the order of their files' names. */
function numbersOf(notes: readonly Note[], { prep }: Destination): Map<string, number> {
  const numbers = new Map(recordsOfKind(prep, 'session').map(({ id, number }) => [id, number]));
  let last = Math.max(0, ...numbers.values());
  const order = new Intl.Collator('en', { numeric: true });
  const fresh = notes.filter(({ kind, id }) => kind === 'session' && !numbers.has(id));
  fresh.sort((a, b) => order.compare(a.aliases[0] ?? a.name, b.aliases[0] ?? b.name));
  for (const { id } of fresh) numbers.set(id, ++last);
  return numbers;
}

function leftOut(problem: string): Made {
  return { records: [], warnings: [{ message: problem }] };
}

/** One for each page, in order. They are made together, so that they can link to each other. */
export function pageRecords(pages: PrintedPage[], to: Destination): Made[] {
  const npcIds = new Map(
    recordsOfKind(to.prep, 'npc').map(({ id, name }) => [name.toLowerCase(), id]),
  );
  const notes = pages.map((page): Note => {
    const known = page.kind === 'npc' ? npcIds.get(page.name.toLowerCase()) : undefined;
    return { ...page, id: known ?? to.idFor(page.kind, page.name) };
  });
  const known: Target[] = LINKED_KINDS.flatMap((kind) => recordsOfKind(to.prep, kind));
  const targets = new Map(known.map((target) => [target.name.toLowerCase(), target]));
  for (const note of notes) {
    for (const name of [note.name, ...note.aliases]) {
      targets.set(name.toLowerCase(), note);
      if (note.kind === 'npc') npcIds.set(name.toLowerCase(), note.id);
    }
  }
  const names = new Map([...known, ...notes].map(({ id, name }) => [id, name]));
  const vault: Vault = { to, npcIds, nameOf: (id) => names.get(id) ?? '' };
  const numbers = numbersOf(notes, to);

  function make(note: Note): Made {
    if (note.kind === 'session') return sessionOf(note, numbers.get(note.id) ?? 1, vault);
    return {
      records: note.kind === 'npc' ? npcRecords(note, vault) : [canonPage(note)],
      warnings: [],
    };
  }

  /** A link may name an NPC whom the note's own list is about to make, which a trial run shows. */
  function withLinks(note: Note): ReturnType<typeof withLinksById> {
    const find = (name: string): Target | undefined => targets.get(name.toLowerCase());
    const linked = withLinksById(note.markdown, find);
    if (note.kind !== 'session' || linked.warnings.length === 0) return linked;
    const trial = sessionOf({ ...note, ...linked }, 1, { ...vault, npcIds: new Map(npcIds) });
    const people = trial.records.filter((record) => record.kind === 'npc');
    for (const { id, name } of people) names.set(id, name);
    return withLinksById(
      note.markdown,
      (name) => find(name) ?? people.find((person) => sameName(person.name, name)),
    );
  }

  return notes.map((note) => {
    try {
      const linked = withLinks(note);
      const { records, warnings } = make({ ...note, markdown: linked.markdown });
      const problem = records.map(recordProblem).find(Boolean);
      return problem ? leftOut(problem) : { records, warnings: [...linked.warnings, ...warnings] };
    } catch (error) {
      if (error instanceof NestingError) return leftOut(error.message);
      throw error;
    }
  });
}
