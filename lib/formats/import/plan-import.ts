import { groupBy } from '@/lib/engine/grouping';
import { Refusal } from '@/lib/engine/refusal';
import { counted } from '@/lib/engine/words';
import { isSame } from '@/lib/prep/change';
import type { PrepRecord } from '@/lib/prep/records';
import { siteRecords } from './dungeons/site-records';
import { keyOfName, Landing, type ImportTarget } from './landing';
import { draftCreature, draftHero, type Draft } from './pieces';
import type { Dropped, FileReport, ImportPlan, OnProgress, Piece } from './plan';
import { pageRecords } from './prep/page-records';
import { filesOf } from './read-dropped';
import type { Reading } from './read-source';
import { Unreadable, type Warning } from './reading';
import { tableRecords } from './tables/table-records';
import { importerOf } from './take-in';

export type { ImportTarget };

/** A file while its pieces are planned. Its warnings wait under the names that they are about. */
interface ReadFile {
  reading: Reading;
  report: FileReport;
  waiting: Map<string, Warning[]>;
}

interface Entry<Printed> {
  printed: Printed;
  from: ReadFile;
  warnings: Warning[];
}

function openFile(file: string, reading: Reading): ReadFile {
  const { formats, refusal } = reading;
  const waiting = groupBy(reading.warnings, ({ about }) => about ?? '');
  return { reading, waiting, report: { file, formats, refusal, warnings: [] } };
}

/** Names are how an import finds its own again, so two of a kind never keep the same one. */
function entriesOf<Printed extends { name: string }>(
  files: ReadFile[],
  listOf: (reading: Reading) => Printed[],
): Entry<Printed>[] {
  const seen = new Map<string, { first: Printed; count: number }>();
  return files.flatMap((from) =>
    listOf(from.reading).flatMap((printed) => {
      const warnings = from.waiting.get(printed.name) ?? [];
      from.waiting.delete(printed.name);
      const earlier = seen.get(keyOfName(printed.name));
      if (!earlier) {
        seen.set(keyOfName(printed.name), { first: printed, count: 1 });
        return { printed, from, warnings };
      }
      if (isSame(earlier.first, printed)) {
        from.report.warnings.push({
          about: printed.name,
          message: 'It comes twice, and is taken once.',
        });
        return [];
      }
      let name: string;
      do name = `${printed.name} (${++earlier.count})`;
      while (seen.has(keyOfName(name)));
      seen.set(keyOfName(name), { first: printed, count: 1 });
      const message = `Another in this import is called “${printed.name}”, so it is numbered.`;
      return { printed: { ...printed, name }, from, warnings: [...warnings, { message }] };
    }),
  );
}

const RECORD_NOUNS: Partial<Record<PrepRecord['kind'], string>> = {
  room: 'room',
  group: 'group',
  hoard: 'hoard',
  trap: 'trap',
  scene: 'scene',
  fact: 'fact',
  npc: 'NPC',
  fight: 'fight',
  reward: 'reward',
};

const PAGE_WORDS: Partial<Record<PrepRecord['kind'], string>> = {
  session: 'A session',
  npc: 'An NPC',
  canon: 'A page of canon',
};

function gistOf([first, ...parts]: PrepRecord[]): string {
  const counts = Object.entries(RECORD_NOUNS).flatMap(([kind, noun]) => {
    const { length } = parts.filter((part) => part.kind === kind);
    return length > 0 ? counted(length, noun) : [];
  });
  return [first && PAGE_WORDS[first.kind], ...counts].filter(Boolean).join(' · ');
}

/** Reads everything that was dropped, and works out what it would become. Nothing is written. */
export async function planImport(
  dropped: readonly Dropped[],
  target: ImportTarget,
  onProgress?: OnProgress,
): Promise<ImportPlan> {
  const importer = await importerOf(target.rules);
  const files = filesOf(dropped).map(({ file, read }, place, { length }) => {
    onProgress?.('reading', place, length);
    return openFile(file, read());
  });
  const creatures = entriesOf(files, (reading) => reading.creatures);
  const heroes = entriesOf(files, (reading) => reading.heroes);
  const tables = entriesOf(files, (reading) => reading.tables);
  const sites = entriesOf(files, (reading) => reading.sites);
  const pages = entriesOf(files, (reading) => reading.pages);
  const total = [creatures, heroes, tables, sites, pages].flat().length;

  const to = new Landing(target);
  const heroKeys = new Set(target.heroNames.map(keyOfName));
  const tableNames = new Set(tables.map(({ printed }) => printed.name));
  const pieces: Piece[] = [];
  let done = 0;

  function plan<Printed extends { name: string }>(
    kind: Piece['kind'],
    entries: Entry<Printed>[],
    draftOf: (printed: Printed, place: number) => Draft,
  ): void {
    entries.forEach(({ printed, from: { report }, warnings }, place) => {
      onProgress?.('planning', done++, total);
      const { name } = printed;
      try {
        const draft = draftOf(printed, place);
        const isInParty = kind === 'hero' && heroKeys.has(keyOfName(name));
        pieces.push({
          ...draft,
          ...{ key: `${kind}:${place}`, kind, name, file: report.file },
          format: report.formats.join(', '),
          standing: isInParty ? 'same' : to.land(draft.records),
          warnings: [...warnings, ...draft.warnings],
        });
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof Unreadable)) throw error;
        report.warnings.push({ about: name, message: `It is left out. ${error.message}` });
      }
    });
  }

  // Creatures come first, so that the tables, rooms and adventures which name them can find them.
  plan('creature', creatures, (printed) => draftCreature(printed, importer, to));
  plan('hero', heroes, (printed) => draftHero(printed, importer, to));
  plan('table', tables, (table) => ({
    ...tableRecords(table, to, tableNames),
    gist: `${table.dice} · ${counted(table.rows.length, 'row')}`,
  }));
  plan('site', sites, (site) => {
    const made = siteRecords(site, to);
    return { ...made, gist: gistOf(made.records) };
  });
  const madePages = pageRecords(
    pages.map(({ printed }) => printed),
    to,
  );
  plan('page', pages, (_, place) => {
    const made = madePages[place];
    if (!made?.records.length) throw new Unreadable(made?.warnings[0]?.message ?? '');
    return { ...made, gist: gistOf(made.records) };
  });

  return {
    pieces,
    files: files.map(({ report, waiting }) => ({
      ...report,
      warnings: [...[...waiting.values()].flat(), ...report.warnings],
    })),
  };
}
