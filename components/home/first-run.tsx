import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ImportCampaignButton } from '@/components/export/import-campaign-button';
import type { WayIn } from '@/components/set-up/ways-in';
import { Button } from '@/components/ui/button';
import type { CampaignList } from '@/lib/prep/campaign';
import { SampleCards } from './sample-card';
import { WayInCards } from './way-in-cards';

interface FirstRunProps {
  samples: CampaignList['samples'];
  onNew: (wayIn?: WayIn) => void;
}

/** The home page of a GM with no campaigns. */
export function FirstRun({ samples, onNew }: FirstRunProps): ReactElement {
  return (
    <div className="grid gap-6">
      <header>
        <h1 className="font-title text-[40px] leading-[1.1] font-semibold">The table is yours</h1>
        <p className="text-soft mt-2 text-base">
          What you write before the game is what you press during it.
        </p>
      </header>

      <WayInCards onChoose={onNew} />

      <section className="grid gap-2">
        <h2 className="label">Or play a sample, as your own copy to change</h2>
        <SampleCards samples={samples} tone="go" />
      </section>

      <div className="flex flex-wrap items-center gap-2">
        <p className="text-soft grow">
          Or start from a blank page, or from a campaign that you exported.
        </p>
        <Button icon={Plus} onClick={() => onNew()}>
          New campaign
        </Button>
        <ImportCampaignButton />
      </div>
    </div>
  );
}
