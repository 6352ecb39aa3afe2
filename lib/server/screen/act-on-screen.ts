import { findRecord, isWritten, type PrepIndex } from '@/lib/prep/records';
import { isLevelPicture } from '@/lib/screen/map/level-pictures';
import { publishedOf } from '@/lib/screen/public-recaps';
import type {
  MapSubject,
  ScreenAction,
  ScreenStatus,
  Showing,
  Subject,
} from '@/lib/screen/showing';
import { db, type Campaign } from '../database/database';
import { findLiveRow } from '../history/history-rows';
import { RequestError } from '../http';
import { prepIndex } from '../prep/prep-index';
import { toLogEntry } from '../table/log-entries';
import { updateScreen } from './update-screen';

type Change = (showing: Showing) => Showing;

/** The dice and the total go out, or a random table's words. Labels, notes and names stay behind. */
async function showRoll(tableId: string, revision: number): Promise<Change> {
  const row = await db().logEntry.findUnique({
    where: { tableId_revision: { tableId, revision } },
  });
  const events = row ? toLogEntry(row).events : [];
  const { roll, drawn } = events.find((event) => event.roll ?? event.drawn?.text) ?? {};
  const shown = roll
    ? { notation: roll.notation, dice: roll.dice, total: roll.total }
    : drawn && { text: drawn.text };
  if (!shown) throw new RequestError(404, 'There is no such roll.');
  return (showing) => ({ ...showing, roll: { count: (showing.roll?.count ?? 0) + 1, ...shown } });
}

function imageExists(prep: PrepIndex, imageId: string): boolean {
  if (!findRecord(prep, 'image', imageId)) return false;
  if (!isLevelPicture(prep, imageId)) return true;
  const advice = 'Reveal its rooms, or add the picture again to show it whole.';
  throw new RequestError(422, `That picture is a site's map, with its secrets. ${advice}`);
}

function mapExists(prep: PrepIndex, { siteId, levelId }: MapSubject): boolean {
  const hasLevel = levelId === undefined || findRecord(prep, 'level', levelId)?.siteId === siteId;
  return hasLevel && findRecord(prep, 'site', siteId) !== undefined;
}

/** A read-aloud's box is not looked for, since its page may still be on its way to being saved. */
async function exists(campaign: Campaign, subject: Subject): Promise<boolean> {
  switch (subject.kind) {
    case 'party':
    case 'fight':
    case 'journey':
    case 'homecoming':
      return true;
    case 'readAloud':
      return isWritten((await prepIndex(campaign)).get(subject.pageId));
    case 'image':
      return imageExists(await prepIndex(campaign), subject.imageId);
    case 'map':
      return mapExists(await prepIndex(campaign), subject);
    case 'npc':
      return findRecord(await prepIndex(campaign), 'npc', subject.npcId) !== undefined;
    case 'recap':
      if (publishedOf(await prepIndex(campaign), subject.sessionId)) return true;
      throw new RequestError(404, 'That recap is not published, so it cannot be shown.');
    case 'reward':
      return (await findLiveRow(db(), campaign.id, subject.receiptId))?.body.kind === 'receipt';
  }
}

async function changeFor(campaign: Campaign, action: ScreenAction): Promise<Change> {
  switch (action.type) {
    case 'show':
      if (!(await exists(campaign, action.subject))) {
        throw new RequestError(404, 'That is no longer in this campaign, so it cannot be shown.');
      }
      return (showing) => ({ ...showing, subject: action.subject, curtain: false });
    case 'curtain':
      return (showing) => ({ ...showing, curtain: action.down });
    case 'roll':
      return showRoll(campaign.id, action.revision);
  }
}

/** The GM's own press, which is the only thing that ever lifts the curtain. */
export async function actOnScreen(campaign: Campaign, action: ScreenAction): Promise<ScreenStatus> {
  const { status } = await updateScreen(campaign, { change: await changeFor(campaign, action) });
  return status;
}
