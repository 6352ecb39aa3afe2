import * as z from 'zod';
import type { RuleSet } from '@/lib/engine/rule-set';
import { recordProblem } from '@/lib/prep/record-problem';
import { recordSchema, type PrepRecord, type RecordKind } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import type { CampaignContents } from '../campaign-contents';
import { mapInSteps, within, type Steps } from '../steps';
import { checked } from './checked';
import { fitRecord } from './fit-rules';
import { FolderError } from './folder-error';
import { readPicture } from './images';
import { fileFinder, withIdsInFields, withIdsInProse, type FindId } from './links';
import { readList, type Files } from './lists';
import { readNote, type Note } from './note';
import { MORE_RECORDS } from './paths';
import { checkSites } from './sites';
import { upgradedIn } from './upgrade-files';

/** The field that is written below the front matter, for the kinds that have one. */
export const BODY_FIELDS = new Map<unknown, string>([
  ['page', 'markdown'],
  ['scene', 'note'],
  ['reward', 'note'],
  ['fight', 'markdown'],
  ['canon', 'markdown'],
  ['recap', 'markdown'],
  ['note', 'markdown'],
  ['fact', 'note'],
  ['thread', 'note'],
  ['creature', 'fiction'],
  ['site', 'markdown'],
  ['section', 'markdown'],
  ['room', 'markdown'],
  ['group', 'note'],
  ['hoard', 'note'],
  ['trap', 'note'],
  ['randomTable', 'note'],
] satisfies [RecordKind, string][]);

const identitySchema = z.looseObject({ id: idSchema });

function idOf(note: Note): string {
  return checked(note.file, identitySchema, note.fields).id;
}

function idsByFile(notes: Note[]): Map<string, string> {
  const filesById = new Map<string, string>();
  for (const note of notes) {
    const id = idOf(note);
    const twin = filesById.get(id);
    if (twin) throw new FolderError(note.file, `Its id, "${id}", is also the id of ${twin}.`);
    filesById.set(id, note.file);
  }
  return new Map([...filesById].map(([id, file]) => [file, id]));
}

function fieldFromBody({ file, fields, body }: Note, findId: FindId): Record<string, string> {
  const field = BODY_FIELDS.get(fields.kind);
  const isBlank = body.trim() === '';
  if (fields.kind === 'image') return {};
  if (field === undefined || field in fields) {
    if (isBlank) return {};
    throw new FolderError(file, 'This record has no place for the text below its front matter.');
  }
  if (field === 'markdown') return { [field]: withIdsInProse(body, file, findId) };
  return { [field]: body.trimEnd() };
}

function checkRecord(file: string, record: PrepRecord, rules: RuleSet): PrepRecord {
  const problem = recordProblem(record);
  if (problem) throw new FolderError(file, problem);
  fitRecord(rules, file, record);
  return record;
}

function readRecord(note: Note, findId: FindId, rules: RuleSet, format: number): PrepRecord {
  const fields = { ...note.fields, ...fieldFromBody(note, findId) };
  const old = withIdsInFields(fields, note.file, findId);
  const record = checked(note.file, recordSchema, upgradedIn(note.file, 'record', format, old));
  return checkRecord(note.file, record, rules);
}

/** One file away from its folder, where its links cannot be followed nor its rule set known. */
export function readLoneRecord(note: Note): PrepRecord {
  const fields = { ...note.fields, ...fieldFromBody(note, () => undefined) };
  const withIds = withIdsInFields(fields, note.file, () => 'elsewhere');
  const record = checked(note.file, recordSchema, withIds);
  const problem = recordProblem(record);
  if (problem) throw new FolderError(note.file, problem);
  return record;
}

/** A session with no pages could not be opened. */
function checkSessions(records: Map<string, PrepRecord>): void {
  const pages = [...records.values()].filter((record) => record.kind === 'page');
  const roles = new Map(pages.map((page) => [page.id, page.role]));
  for (const [file, record] of records) {
    if (record.kind !== 'session') continue;
    if (roles.get(record.oneSheetId) !== 'one-sheet') {
      throw new FolderError(file, '"oneSheetId" does not lead to a one-sheet.');
    }
    if (roles.get(record.prepReadId) !== 'prep-read') {
      throw new FolderError(file, '"prepReadId" does not lead to a prep read.');
    }
  }
}

/** Those that are kept as JSON, each under a label that stands for its file in a message. */
function* readListed(files: Files, rules: RuleSet): Steps<[string, PrepRecord][]> {
  const listed = yield* readList(files, MORE_RECORDS, recordSchema);
  return yield* mapInSteps(listed, (record, index) => {
    const label = `${MORE_RECORDS}, record ${index + 1}`;
    return [label, checkRecord(label, record, rules)];
  });
}

/** Every Markdown file is a record, whichever folder it is in. */
export function* readRecords(
  files: Files,
  rules: RuleSet,
  format: number,
): Steps<Pick<CampaignContents, 'records' | 'images'>> {
  const noteFiles = [...files].filter(([file]) => /\.md$/i.test(file));
  const notes = yield* within(
    0,
    0.4,
    mapInSteps(noteFiles, ([file, bytes]) => readNote(file, bytes)),
  );
  const listed = yield* within(0.4, 0.5, readListed(files, rules));
  const findFile = fileFinder(files.keys());
  const ids = idsByFile([
    ...notes,
    ...listed.map(([file, fields]) => ({ file, fields, body: '' })),
  ]);
  const pictureless = listed.find(([, { kind }]) => kind === 'image');
  if (pictureless) throw new FolderError(pictureless[0], 'An image needs a Markdown file.');

  const images: CampaignContents['images'] = [];
  for (const note of notes.filter(({ fields }) => fields.kind === 'image')) {
    const { file, mediaType, bytes } = readPicture(note, files, findFile);
    // Each image stores its own copy, so one picture could otherwise fill the disk.
    if (ids.has(file)) throw new FolderError(note.file, `${file} is another image's picture.`);
    images.push({ id: idOf(note), mediaType, bytes });
    // A page names the picture itself, so that Obsidian shows it.
    ids.set(file, idOf(note));
  }

  const findId: FindId = (target, from) => ids.get(findFile(target, from) ?? '');
  const reading = mapInSteps(
    notes,
    (note) => [note.file, readRecord(note, findId, rules, format)] as const,
  );
  const records = new Map([...(yield* within(0.5, 1, reading)), ...listed]);
  checkSessions(records);
  checkSites(records);
  return { records: [...records.values()], images };
}
