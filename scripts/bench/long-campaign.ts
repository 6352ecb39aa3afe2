// Data folders that hold a campaign of many nights. Playing one takes minutes, so they are kept.
import { rmSync } from 'node:fs';
import { assetPath } from '@/lib/server/package-root';
import { runScript } from '../set-up/child.mjs';
import { ensure } from '../set-up/step.mjs';

export const SMALL = 50;
export const LARGE = 500;
export const GM_NAME = 'GM';

const PLAYER = 'scripts/bench/play-long-campaign.ts';

export async function longCampaignFolder(nights: number): Promise<string> {
  const output = `generated/bench/${nights}-nights`;
  await ensure({
    name: `bench-${nights}-nights`,
    doing: `Playing ${nights} nights, to be kept in ${output}`,
    // The fixtures are made again whenever what is stored changes.
    inputs: ['prisma/sqlite', 'fixtures', 'scripts/bench/long-prep.ts', PLAYER],
    output,
    work() {
      rmSync(assetPath(output), { recursive: true, force: true });
      runScript(PLAYER, [assetPath(output), String(nights)], { reportsForItself: true });
    },
  });
  return assetPath(output);
}
