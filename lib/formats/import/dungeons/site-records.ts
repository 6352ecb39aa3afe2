import { checked } from '@/lib/engine/parse-once';
import { clipped } from '@/lib/engine/printed-figures';
import { listOf } from '@/lib/engine/words';
import { PARTS } from '@/lib/places/key/parts';
import { blocksOf } from '@/lib/prep/markdown/parse-page';
import { escapeLine } from '@/lib/prep/markdown/write-text';
import { fingerprint } from '@/lib/prep/readiness/fingerprint';
import { recordSchema } from '@/lib/prep/records';
import type { Point } from '@/lib/prep/records/room';
import { countProblem } from '@/lib/prep/roster-count';
import type { Destination, Made } from '../destination';
import type { PrintedBand, PrintedRoom, PrintedSite } from './printed-site';

const MARGIN = 2;

interface Making {
  to: Destination;
  siteId: string;
  idOf(...words: string[]): string;
  line(text: string): string;
  name(text: string): string;
  /** The creatures that the bestiary does not have. */
  unknown: Set<string>;
}

function written(markdown: string): { markdown: string; imported: string[] } {
  const blocks = blocksOf(markdown).map(({ start, end }) => markdown.slice(start, end));
  return { markdown, imported: blocks.map((block) => fingerprint(block)) };
}

function part(heading: string, entries: string[]): string[] {
  if (entries.length === 0) return [];
  return [`## ${heading}\n\n${entries.map((entry) => `- ${escapeLine(entry)}`).join('\n')}`];
}

function rosterOf({ members }: PrintedBand, { to, unknown }: Making): object[] {
  return members.slice(0, 20).flatMap(({ name, count }, place) => {
    const creatureId = countProblem(count) ? undefined : to.creatureIdOf(name);
    if (!creatureId) unknown.add(name);
    return creatureId ? { id: `m${place + 1}`, creatureId, count } : [];
  });
}

function roomRecords(room: PrintedRoom, shift: (point: Point) => Point, making: Making): object[] {
  const { siteId, idOf, line, name } = making;
  const { key, features = [], bands = [], traps = [], hoards = [] } = room;
  const roomId = idOf('room', key);
  const within = (kind: string, place: number): object => {
    return { kind, id: idOf(kind, key, String(place)), siteId, roomId };
  };
  const mustered = bands.map((band) => ({ band, members: rosterOf(band, making) }));
  const incomplete = mustered.filter(({ band, members }) => members.length < band.members.length);
  const entry = [
    ...part(PARTS.features, features),
    ...part(
      PARTS.creatures,
      incomplete.map(({ band }) => band.text),
    ),
  ];
  const exits = room.exits.map(({ to, path, note = '', ...fittings }, place) => ({
    ...fittings,
    id: `e${place + 1}`,
    toId: to === null ? null : idOf('room', to),
    note: line(note),
    path: path.map(shift),
  }));
  return [
    {
      ...{ kind: 'room', id: roomId, siteId, sectionId: idOf('section'), key, exits },
      ...{ name: name(room.name), look: room.look, outline: room.outline.map(shift) },
      ...written(entry.join('\n\n')),
    },
    ...mustered
      .filter(({ members }) => members.length > 0)
      .map(({ band, members }, place) => ({
        ...within('group', place),
        name: name(listOf(band.members.map((member) => member.name))),
        ...{ members, note: line(band.text) },
      })),
    ...traps.map((trap, place) => ({
      ...within('trap', place),
      ...{ name: name(trap.name), note: line(trap.text) },
    })),
    ...hoards.map(({ keeping, note, lines }, place) => ({
      ...within('hoard', place),
      name: keeping === 'hidden' ? 'Hidden treasure' : 'Treasure',
      ...{ keeping, note: line(note) },
      lines: lines.map((each) => ({ ...each, name: name(each.name) })),
    })),
  ];
}

function wanderingTable({ name, wandering = [] }: PrintedSite, making: Making): object[] {
  if (wandering.length === 0) return [];
  const rows = wandering.map((band, place) => ({
    ...{ id: `r${place + 1}`, from: place + 1, to: place + 1 },
    ...{ text: making.line(band.text), creatures: rosterOf(band, making) },
  }));
  const title = making.name(`${name}: wandering`);
  return [
    {
      kind: 'randomTable',
      id: making.idOf('wandering'),
      name: title,
      dice: `d${rows.length}`,
      rows,
    },
  ];
}

/** A map is measured from its top left corner, and a generator's from wherever it began. */
function shiftFor({ rooms }: PrintedSite): (point: Point) => Point {
  const points = rooms.flatMap(({ outline, exits }) => [
    ...outline,
    ...exits.flatMap(({ path }) => path),
  ]);
  const least = (axis: 0 | 1): number =>
    Math.floor(points.reduce((lowest, point) => Math.min(lowest, point[axis]), Infinity));
  const [left, top] = [least(0) - MARGIN, least(1) - MARGIN];
  return ([x, y]) => [Math.round((x - left) * 100) / 100, Math.round((y - top) * 100) / 100];
}

/** A site of one level, with its rooms and whatever is in them. */
export function siteRecords(site: PrintedSite, to: Destination): Made {
  const notes: string[] = [];
  const idOf = (...words: string[]): string => to.idFor('site', site.name, ...words);
  const siteId = idOf();
  const making: Making = {
    ...{ to, siteId, idOf, unknown: new Set() },
    line: (text) => clipped(text, 2000, 'A long note', notes),
    name: (text) => clipped(text, 200, 'A long name', notes),
  };
  const shift = shiftFor(site);
  const tables = wanderingTable(site, making);
  const depth = site.depth && site.depth >= 1 && site.depth <= 100 ? site.depth : null;
  const levelName = `Level ${depth ?? 1}`;
  const drafts = [
    {
      ...{ kind: 'site', id: siteId, name: making.name(site.name) },
      ...written(site.story.map(escapeLine).join('\n\n')),
    },
    { kind: 'level', id: idOf('level'), siteId, name: levelName, depth },
    {
      ...{ kind: 'section', id: idOf('section'), siteId, levelId: idOf('level'), name: levelName },
      wanderingId: tables.length > 0 ? idOf('wandering') : null,
    },
    ...site.rooms.flatMap((room) => roomRecords(room, shift, making)),
    ...tables,
  ];
  if (making.unknown.size > 0) {
    const names = listOf([...making.unknown]);
    notes.push(`Not in the bestiary, and so kept only as words: ${names}.`);
  }
  return {
    records: drafts.map((draft) => checked(recordSchema, draft)),
    warnings: [...new Set(notes)].map((message) => ({ message })),
  };
}
