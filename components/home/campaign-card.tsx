import { Download, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { ExportDialog } from '@/components/export/export-dialog';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import type { CampaignList } from '@/lib/prep/campaign';
import { DeleteCampaignDialog } from './delete-campaign-dialog';

interface CampaignCardProps {
  campaign: CampaignList['campaigns'][number];
}

function describeSessions(count: number): string {
  if (count === 0) return 'No sessions yet';
  return count === 1 ? '1 session' : `${count} sessions`;
}

export function CampaignCard({ campaign }: CampaignCardProps): ReactElement {
  const [isDeleting, setDeleting] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const begun = new Date(campaign.createdAt).toLocaleDateString('en-GB', { dateStyle: 'medium' });

  return (
    <li className="bg-panel hover:border-amber/60 relative flex min-h-36 flex-col gap-3 rounded-[10px] border p-4 transition-colors">
      <h2 className="font-title pr-15 text-xl leading-tight font-semibold wrap-anywhere">
        <Link
          href={`/campaigns/${campaign.id}`}
          title={campaign.name}
          className="line-clamp-3 after:absolute after:inset-0"
        >
          {campaign.name}
        </Link>
      </h2>
      <Chip className="self-start">{campaign.ruleSetName}</Chip>
      <p className="text-faint mt-auto flex justify-between gap-3 text-[13px]">
        <span className="text-soft">{describeSessions(campaign.sessionCount)}</span>
        <span>Begun {begun}</span>
      </p>
      <IconButton
        icon={Download}
        label={`Export ${campaign.name}`}
        onClick={() => setExporting(true)}
        className="absolute top-3.5 right-10"
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${campaign.name}`}
        onClick={() => setDeleting(true)}
        className="absolute top-3.5 right-3"
      />
      {isExporting && <ExportDialog campaign={campaign} onClose={() => setExporting(false)} />}
      {isDeleting && (
        <DeleteCampaignDialog campaign={campaign} onClose={() => setDeleting(false)} />
      )}
    </li>
  );
}
