// How many screens a campaign has open, in this process and in any others.
import { now } from '../clock';
import { shared } from '../one-per-process';
import { listenerCount } from './bus';

/** Each process repeats its counts this often. */
export const REPORT_EVERY_MS = 1000;

/** A process that has been silent for so long has gone, and its screens with it. */
const BELIEVED_MS = 5 * REPORT_EVERY_MS;

interface Report {
  screens: number;
  heardAt: number;
}

/** By campaign, and then by process. */
function reports(): Map<string, Map<string, Report>> {
  return shared('audiences', () => new Map());
}

export function noteScreensElsewhere(campaignId: string, from: string, screens: number): void {
  const byProcess = reports().get(campaignId) ?? new Map<string, Report>();
  reports().set(campaignId, byProcess.set(from, { screens, heardAt: now() }));
}

export function forgetOldReports(): void {
  for (const [campaignId, byProcess] of reports()) {
    for (const [from, { heardAt }] of byProcess) {
      if (now() - heardAt > BELIEVED_MS) byProcess.delete(from);
    }
    if (byProcess.size === 0) reports().delete(campaignId);
  }
}

export function openScreens(campaignId: string): number {
  const elsewhere = [...(reports().get(campaignId)?.values() ?? [])];
  return elsewhere.reduce((sum, { screens }) => sum + screens, listenerCount('screen', campaignId));
}
