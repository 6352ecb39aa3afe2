import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ImportCampaignButton } from '@/components/export/import-campaign-button';
import type { WayIn } from '@/components/set-up/ways-in';
import { Button } from '@/components/ui/button';
import type { CampaignList } from '@/lib/prep/campaign';
import { CampaignCard } from './campaign-card';
import { SampleCards } from './sample-card';
import { WayInCards } from './way-in-cards';

interface CampaignShelfProps {
  list: CampaignList;
  onNew: (wayIn?: WayIn) => void;
}

export function CampaignShelf({ list, onNew }: CampaignShelfProps): ReactElement {
  return (
    <>
      <header className="mb-5 flex flex-wrap items-center justify-between gap-3">
        <h1 className="title">Your campaigns</h1>
        <div className="flex flex-wrap gap-2">
          <ImportCampaignButton />
          <Button tone="go" icon={Plus} onClick={() => onNew()}>
            New campaign
          </Button>
        </div>
      </header>
      <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {list.campaigns.map((campaign) => (
          <CampaignCard key={campaign.id} campaign={campaign} />
        ))}
      </ul>
      <section className="mt-10 grid gap-2">
        <h2 className="label">Start another</h2>
        <WayInCards onChoose={onNew} />
      </section>
      {list.samples.length > 0 && (
        <section className="mt-10 grid gap-2">
          <h2 className="label">Ready to run, as your own copy to change</h2>
          <SampleCards samples={list.samples} />
        </section>
      )}
    </>
  );
}
