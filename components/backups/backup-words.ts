import { dateOf, timeOf } from '@/components/ledger/when';
import { counted } from '@/lib/engine/words';
import type { BackupContents, BackupReason } from '@/lib/formats/backups';

export const WHY: Record<BackupReason, string> = {
  manual: 'Made by you',
  session: 'After a session',
  daily: 'Daily',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  deletion: 'Before a deletion',
  damaged: 'Damaged data',
};

export function momentOf(at: number): string {
  return `${dateOf(at)}, ${timeOf(at)}`;
}

export function campaignInWords(campaign: BackupContents['campaigns'][number]): string {
  const { sessionCount, playedAt } = campaign;
  const played = playedAt === null ? 'not yet played' : `last played ${momentOf(playedAt)}`;
  return `${counted(sessionCount, 'session')}, ${played}`;
}
