// Which records get a file, and what each file is called.
import { KIND_NAMES, titleOf } from '@/lib/prep/record-words';
import {
  findRecord,
  isWritten,
  type PrepIndex,
  type PrepRecord,
  type RecordKind,
} from '@/lib/prep/records';
import type { CampaignContents } from '../../campaign-contents';
import { mapInSteps, within, type Steps } from '../../steps';
import { targetsInProse } from '../links';
import { BINNED_PICTURES } from '../paths';
import { FileNames, safeName } from './file-names';
import { fitsInNote } from './write-note';

/** In the order of their claim to a name, and to a file when there are too many for one each. */
const FOLDERS: Record<RecordKind, string> = {
  session: 'Sessions',
  page: 'Sessions',
  recap: 'Sessions',
  npc: 'NPCs',
  canon: 'Canon',
  site: '',
  fight: 'Fights',
  scene: 'Scenes',
  fact: 'Facts',
  thread: 'Threads',
  check: 'Checks',
  reward: 'Rewards',
  rules: 'Challenges',
  book: 'Books',
  excerpt: 'Books',
  note: 'Notes',
  level: 'Levels',
  section: 'Sections',
  room: 'Rooms',
  group: 'Groups',
  hoard: 'Hoards',
  trap: 'Traps',
  stocking: 'Levels',
  randomTable: 'Tables',
  creature: 'Creatures',
  image: 'Images',
};
const KINDS = Object.keys(FOLDERS);

export interface Layout {
  notes: { record: PrepRecord; path: string }[];
  /** The records that have no file of their own. */
  listed: PrepRecord[];
  /** By id: the name that a link gives, and the path of an image's picture. */
  links: Map<string, string>;
  pictures: Map<string, string>;
}

function stemOf(record: PrepRecord, prep: PrepIndex): string {
  return safeName(titleOf(record, prep)) || KIND_NAMES[record.kind];
}

function chooseNotes({ records, images }: CampaignContents, maxFiles: number): Set<PrepRecord> {
  const inOrder = records.toSorted(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || (a.id < b.id ? -1 : 1),
  );
  // An image's note is what names its picture, so it always has one.
  const ofImages = inOrder.filter(({ kind }) => kind === 'image');
  const room = Math.max(0, maxFiles - images.length - ofImages.length);
  return new Set([...inOrder.filter(({ kind }) => kind !== 'image').slice(0, room), ...ofImages]);
}

/** Keeps each site's parts together, in a folder that is named for it. */
function folderFinder(prep: PrepIndex): (record: PrepRecord) => string {
  const names = new FileNames();
  const ofSites = new Map<string, string>();
  return (record) => {
    const site = findRecord(prep, 'site', 'siteId' in record ? record.siteId : record.id);
    if (!site) return FOLDERS[record.kind];
    const name = ofSites.get(site.id) ?? names.take(stemOf(site, prep));
    ofSites.set(site.id, name);
    return record === site ? `Places/${name}` : `Places/${name}/${FOLDERS[record.kind]}`;
  };
}

/** `otherFiles` are the paths that are spoken for. */
export function* layOut(
  contents: CampaignContents,
  otherFiles: string[],
  maxFiles: number,
): Steps<Layout> {
  const prep = new Map(contents.records.map((record) => [record.id, record]));
  const chosen = chooseNotes(contents, maxFiles - otherFiles.length);
  yield* within(
    0,
    0.4,
    mapInSteps([...chosen], (record) => fitsInNote(record) || chosen.delete(record)),
  );

  const names = new FileNames();
  for (const file of otherFiles) names.reserve(file);
  // Text that only looks like a link would become one if some file took its name.
  const chosenIds = new Set([...chosen].map(({ id }) => id));
  for (const { markdown } of [...chosen].filter(isWritten)) {
    for (const target of targetsInProse(markdown))
      if (!chosenIds.has(target)) names.reserve(target);
  }

  const links = new Map<string, string>();
  const folderOf = folderFinder(prep);
  const naming = mapInSteps([...chosen], (record) => {
    const name = names.take(stemOf(record, prep));
    links.set(record.id, name);
    return { record, path: `${folderOf(record)}/${name}.md` };
  });
  const notes = yield* within(0.4, 1, naming);

  const pictures = new Map<string, string>();
  for (const { id, mediaType } of contents.images) {
    const image = prep.get(id);
    const name = names.take(
      image ? stemOf(image, prep) : safeName(id),
      mediaType.replace('image/', '.'),
    );
    pictures.set(id, `${image ? FOLDERS.image : BINNED_PICTURES}/${name}`);
    if (image) links.set(id, name);
  }
  return {
    notes,
    listed: contents.records.filter((record) => !chosen.has(record)),
    links,
    pictures,
  };
}
