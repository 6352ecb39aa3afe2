import { counted } from '@/lib/engine/words';
import { rowsOfKind } from '@/lib/engine/history';
import type { CampaignContents } from '@/lib/formats/campaign-contents';
import { readingCampaignZip } from '@/lib/formats/campaign-folder/read-campaign-zip';
import { paced } from '@/lib/formats/steps';
import { limitPassed } from '@/lib/formats/zip/limits';
import type { RecordKind } from '@/lib/prep/records';
import { ruleSetOf } from '@/lib/rulesets/registry';

export interface CampaignPreview {
  name: string;
  ruleSetName: string;
  /** Each a heading, and what stands under it. */
  parts: [string, string][];
}

type Count = [count: number, one: string, many?: string];

/** Pages, levels and their like go without saying. */
const KINDS: [RecordKind, one: string, many?: string][] = [
  ['session', 'session'],
  ['scene', 'scene'],
  ['npc', 'NPC'],
  ['fight', 'fight'],
  ['check', 'check'],
  ['rules', 'challenge'],
  ['reward', 'reward'],
  ['fact', 'fact'],
  ['thread', 'thread'],
  ['canon', 'canon page'],
  ['note', 'note'],
  ['creature', 'creature'],
  ['site', 'site'],
  ['room', 'room'],
  ['randomTable', 'random table'],
  ['book', 'book'],
  ['image', 'image'],
];

function inWords(counts: Count[]): string {
  return counts
    .filter(([count]) => count > 0)
    .map((count) => counted(...count).replace(' ', '\u00a0'))
    .join(', ');
}

function previewOf(contents: CampaignContents): CampaignPreview {
  const { name, records, state, history, log, saves, bin, versions } = contents;
  const parts: CampaignPreview['parts'] = [
    [
      'Prep',
      inWords(
        KINDS.map(([kind, ...words]) => [
          records.filter((record) => record.kind === kind).length,
          ...words,
        ]),
      ),
    ],
    ['Party', state.party.heroes.map((hero) => hero.name).join(', ')],
    [
      'The table',
      inWords([
        [state.fights.length, 'open fight'],
        [saves.length, 'save'],
        [rowsOfKind(history, 'receipt').length, 'receipt'],
        [log.length, 'log entry', 'log entries'],
      ]),
    ],
    [
      'Also',
      inWords([
        [versions.length, 'earlier version'],
        [bin.length, 'record in the bin', 'records in the bin'],
      ]),
    ],
  ];
  return { name, ruleSetName: ruleSetOf(contents).name, parts: parts.filter(([, words]) => words) };
}

/** A timer would be slowed to one a second as soon as the GM looked at another tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}

/** Reads the zip just as the server will, so that a fault is told before anything is sent. */
export async function previewCampaign(
  file: File,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<CampaignPreview> {
  const passed = limitPassed({ packedBytes: file.size });
  if (passed) throw new Error(passed);
  const contents = await paced(readingCampaignZip(new Uint8Array(await file.arrayBuffer())), {
    now: () => performance.now(),
    rest(done) {
      signal.throwIfAborted();
      onProgress(done);
      return nextTask();
    },
  });
  return previewOf(contents);
}
