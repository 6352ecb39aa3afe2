import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { CampaignContents } from '@/lib/formats/campaign-contents';
import { settingsSchema } from '@/lib/prep/campaign';
import { FIRST_NIGHT } from '@/lib/prep/stand-in-names';
import { newSession } from '@/lib/prep/templates';
import { findRuleSet } from '@/lib/rulesets/registry';
import { now } from '../clock';
import { db, transaction } from '../database/database';
import { newId } from '../entropy';
import { RequestError } from '../http';
import { updateScreen } from '../screen/update-screen';
import { writesOf, type Write } from './campaign-writes';
import { deleteCampaign } from './delete-campaign';
import { rest } from './take-turns';
import { keepAlive } from './unfinished';

/** About the longest that another campaign's command waits for the database. */
const TRANSACTION_MS = 25;

/** A new campaign has its first session ready to write in. */
export function blankCampaign(name: string, ruleSet: string): CampaignContents {
  return {
    name,
    ruleSet,
    settings: settingsSchema.parse({ rollHitPoints: findRuleSet(ruleSet)?.rollsHitPoints }),
    records: newSession({ number: 1, name: FIRST_NIGHT, newId }),
    images: [],
    state: EMPTY_TABLE,
    frozen: {},
    history: [],
    log: [],
    saves: [],
    slots: [],
    voidHistory: [],
    bin: [],
    versions: [],
  };
}

/** Does as many of the writes as fit in one transaction, and gives the number done in all. */
function writeSome(id: string, writes: readonly Write[], from: number): Promise<number> {
  return transaction(async (tx) => {
    const until = now() + TRANSACTION_MS;
    let done = from;
    if (from > 0) await keepAlive(tx, id);
    do await writes[done++]?.(tx);
    while (done < writes.length && now() < until);
    return done;
  });
}

/**
 * A large campaign is written in many transactions, and nobody sees it before the last.
 * `onProgress` is called between them, and may throw to give up.
 */
export async function createCampaign(
  ownerId: string,
  contents: CampaignContents,
  onProgress?: (done: number) => unknown,
): Promise<string> {
  if (!findRuleSet(contents.ruleSet)) {
    throw new RequestError(400, `There is no rule set called "${contents.ruleSet}".`);
  }
  const id = newId();
  const writes = writesOf(id, ownerId, contents);
  try {
    for (let done = 0; done < writes.length; done = await writeSome(id, writes, done)) {
      await onProgress?.(done / writes.length);
      if (done > 0) await rest();
    }
    await updateScreen(await db().campaign.findUniqueOrThrow({ where: { id } }));
  } catch (error) {
    // If this fails too, as it may on a full disk, a later sweep takes it.
    await deleteCampaign(id).catch(() => undefined);
    throw error;
  }
  return id;
}
