import { FileUp, Plus, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { ImportCampaignButton } from '@/components/export/import-campaign-button';
import type { WayIn } from '@/components/set-up/ways-in';
import { Button } from '@/components/ui/button';
import type { CampaignList } from '@/lib/prep/campaign';
import { SampleCards } from './sample-card';

const OWN_WAYS = [
  {
    wayIn: 'fight',
    icon: Swords,
    title: 'Just run a fight',
    text: 'Type in the party, connect the TV, and name some monsters. It needs no prep.',
  },
  {
    wayIn: 'adventure',
    icon: FileUp,
    title: 'Bring my adventure',
    text: 'Paste it, or drop in your notes. Its fights, checks and read-alouds become buttons.',
  },
] as const;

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

      <div className="grid gap-4 md:grid-cols-2">
        {OWN_WAYS.map(({ wayIn, icon: Icon, title, text }) => (
          <button
            key={wayIn}
            type="button"
            onClick={() => onNew(wayIn)}
            className="bg-panel hover:border-amber flex items-start gap-4 rounded-[10px] border p-5 text-left"
          >
            <Icon aria-hidden size={26} strokeWidth={1.5} className="text-amber mt-0.5 shrink-0" />
            <span className="grid gap-1">
              <span className="font-title text-xl font-semibold">{title}</span>
              <span className="text-soft">{text}</span>
            </span>
          </button>
        ))}
      </div>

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
