// The values in each part of a campaign, without the names of their fields. A later format may
// rename, nest and add fields as it likes, and still has to hold every one of these.
import { createHash } from 'node:crypto';
import { readContents } from '../../campaigns/read-contents';
import { db } from '../../database/database';

/** Values that an upgrade converts or gives up on purpose. Each matches a line of `valuesLost`. */
const GIVEN_UP: { lines: RegExp; why: string }[] = [];

const LONGEST = 40;

function briefly(value): string {
  const text = JSON.stringify(value);
  if (text.length <= LONGEST) return text;
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 8);
  return `${[...text].slice(0, 16).join('')}… ${hash}`;
}

function valuesIn(value): string[] {
  if (value === null || value === undefined || value === '') return [];
  return typeof value === 'object' ? Object.values(value).flatMap(valuesIn) : [briefly(value)];
}

export async function valuesOf(id: string): Promise<Record<string, string[]>> {
  const contents = await readContents(await db().campaign.findUniqueOrThrow({ where: { id } }));
  const parts = [
    ['settings', contents.settings],
    ['table', contents.state],
    ...contents.records.map((record) => [`record ${record.id}`, record]),
    ...contents.bin.map((binned) => [`binned ${binned.record.id}`, binned]),
    ...contents.versions.map((each) => [`version of ${each.record.id} at ${each.savedAt}`, each]),
    ...Object.entries(contents.frozen).map(([hash, value]) => [`frozen ${hash}`, value]),
    ...contents.history.map((row) => [`history ${row.id}`, row]),
    ...contents.voidHistory.map((row) => [`void history ${row.id}`, row]),
    ...contents.log.map((entry) => [`log ${entry.revision}`, entry]),
    ...contents.saves.map((save) => [`save ${save.id}`, save]),
    ...contents.slots.map((slot) => [`slot ${slot.slot}`, slot]),
  ];
  return Object.fromEntries(parts.map(([name, part]) => [name, valuesIn(part).sort()]));
}

/** A line for each value that was recorded and is not there now: `record mill: 12`. */
export function valuesLost(recorded, present): string[] {
  const lost = Object.entries(recorded).flatMap(([name, values]) => {
    const left = new Map();
    for (const value of present[name] ?? []) left.set(value, (left.get(value) ?? 0) + 1);
    const missing = values.filter(
      (value) => left.set(value, (left.get(value) ?? 0) - 1).get(value) < 0,
    );
    return missing.map((value) => `${name}: ${value}`);
  });
  return lost.filter((line) => !GIVEN_UP.some(({ lines }) => lines.test(line)));
}
