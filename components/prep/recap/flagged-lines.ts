import { Store, useStore } from '@/lib/client/store';

/** By campaign and recap. They outlive a page, since the wrap-up drafts a recap and then opens it. */
const flagged = new Store<Record<string, string[]>>({});

function change(campaignId: string, recapId: string, edit: (lines: string[]) => string[]): void {
  const key = `${campaignId} ${recapId}`;
  flagged.set({ ...flagged.get(), [key]: edit(flagged.get()[key] ?? []) });
}

export function flagLines(campaignId: string, recapId: string, lines: readonly string[]): void {
  change(campaignId, recapId, (earlier) => [...new Set([...earlier, ...lines])]);
}

export function unflagLine(campaignId: string, recapId: string, line: string): void {
  change(campaignId, recapId, (lines) => lines.filter((each) => each !== line));
}

/** The GM's lines that a later draft has superseded, as Markdown. */
export function useFlaggedLines(campaignId: string, recapId: string): string[] {
  return useStore(flagged)[`${campaignId} ${recapId}`] ?? [];
}
