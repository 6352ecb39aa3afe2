import type { ReactElement } from 'react';
import { counted } from '@/lib/engine/words';
import type { ListedBackup } from '@/lib/formats/backups';
import { campaignInWords } from './backup-words';

interface BackupContentsProps {
  backup: ListedBackup;
  /** How many campaigns to name. */
  most: number;
}

export function BackupContents({ backup, most }: BackupContentsProps): ReactElement {
  if (backup.reason === 'damaged') {
    return <p className="text-soft">Kept in case it can be mended.</p>;
  }
  if (!backup.contents) return <p className="text-red">This file cannot be read.</p>;

  const { campaigns, gmNames } = backup.contents;
  const rest = [
    campaigns.length === 0 && 'No campaigns',
    campaigns.length > most && `and ${counted(campaigns.length - most, 'more campaign')}`,
    gmNames.length > 1 && `${gmNames.length} GMs`,
  ].filter(Boolean);
  return (
    <div className="grid gap-0.5">
      {campaigns.slice(0, most).map((campaign, index) => (
        <p key={index} className="wrap-anywhere">
          {campaign.name}{' '}
          <span className="text-soft text-[13px]">· {campaignInWords(campaign)}</span>
        </p>
      ))}
      {rest.length > 0 && <p className="text-soft text-[13px]">{rest.join(' · ')}</p>}
    </div>
  );
}
