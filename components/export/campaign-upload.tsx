'use client';

import { Upload } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Problem } from '@/components/ui/field';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { useCampaignList } from '@/lib/client/use-campaign-list';
import type { CampaignPreview } from './preview-campaign';
import { useCampaignUpload, type Progress } from './use-campaign-upload';

const STAGES: Record<Progress['stage'], string> = {
  previewing: 'Reading the zip',
  sending: 'Sending it',
  reading: 'Checking it',
  images: 'Preparing its images',
  writing: 'Writing the campaign',
  opening: 'Opening it',
};

function ProgressBar({ stage, done }: Progress): ReactElement {
  const percent = Math.round(done * 100);
  return (
    <div className="grid gap-1.5">
      <p className="text-soft flex justify-between gap-3">
        <span role="status">{STAGES[stage]}…</span>
        <span aria-hidden>{percent}%</span>
      </p>
      <div
        role="progressbar"
        aria-label={STAGES[stage]}
        aria-valuenow={percent}
        className="bg-raised h-1.5 overflow-hidden rounded-full"
      >
        <div className="bg-amber h-full" style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}

function Preview({ name, ruleSetName, parts }: CampaignPreview): ReactElement {
  const hasTwin = useCampaignList().data?.campaigns.some((campaign) => campaign.name === name);
  return (
    <>
      <section aria-label="What the zip holds" className="grid gap-3 rounded-[10px] border p-4">
        <header className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h3 className="font-title text-lg leading-tight font-semibold wrap-anywhere">{name}</h3>
          <Chip>{ruleSetName}</Chip>
        </header>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5 empty:hidden">
          {parts.map(([heading, words]) => (
            <Fragment key={heading}>
              <dt className="text-soft">{heading}</dt>
              <dd className="wrap-anywhere">{words}</dd>
            </Fragment>
          ))}
        </dl>
      </section>
      <p className="text-soft">
        {hasTwin && (
          <b className="text-ink">You have a campaign of this name, and it stays as it is. </b>
        )}
        This becomes a new campaign, with a player link of its own.
      </p>
    </>
  );
}

/** Previews an exported campaign's zip, makes a new campaign of it, and goes there. */
export function CampaignUpload({ file }: { file: File }): ReactElement {
  const { preview, progress, problem, start, stop } = useCampaignUpload(file);
  const isSending = Boolean(preview && progress && progress.stage !== 'opening');
  useUnloadWarning(isSending);

  return (
    <div className="grid gap-3">
      {preview && <Preview {...preview} />}
      <Problem>{problem}</Problem>
      {problem && !preview && <p className="text-soft">Nothing was imported.</p>}
      {progress && <ProgressBar {...progress} />}
      {preview && (
        <div className="flex justify-end gap-2">
          {isSending && <Button onClick={stop}>Stop</Button>}
          {/* It is never disabled, which would take the focus from it. */}
          <Button
            autoFocus
            tone="go"
            icon={Upload}
            aria-disabled={Boolean(progress)}
            onClick={start}
            className="aria-disabled:opacity-50"
          >
            Import as a new campaign
          </Button>
        </div>
      )}
    </div>
  );
}
