// Every reader is in this worker's script, and in no page's.
// The stand-in must load before the Markdown parser does.
import { withdrawDocument } from './entity-stand-in';
import type { OnProgress } from '@/lib/formats/import/plan';
import { planImport } from '@/lib/formats/import/plan-import';
import { ruleSetOf } from '@/lib/rulesets/registry';
import type { Outcome, PlanRequest, WorkerMessage } from './messages';
import { openFiles, type Opened } from './open-material';

const REPORT_EVERY_MS = 80;

function post(message: WorkerMessage): void {
  self.postMessage(message);
}

let reportedAt = 0;
const report: OnProgress = (step, done, of) => {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  post({ progress: { step, done, of } });
};

async function outcomeOf({ material, records, ...campaign }: PlanRequest): Promise<Outcome> {
  const { dropped, refused, campaignZip }: Opened =
    typeof material === 'string'
      ? { dropped: [{ file: '', text: material }], refused: [] }
      : await openFiles(material);
  if (campaignZip) return { campaignZip };
  const prep = new Map(records.map((record) => [record.id, record]));
  const plan = await planImport(dropped, { ...campaign, rules: ruleSetOf(campaign), prep }, report);
  return { plan: { ...plan, files: [...refused, ...plan.files] } };
}

withdrawDocument();
self.addEventListener('message', ({ data }: MessageEvent<PlanRequest>) => {
  outcomeOf(data).then(
    (outcome) => post({ outcome }),
    (error: Error) => post({ problem: `That could not be read. ${error.message}` }),
  );
});
post({ isReady: true });
