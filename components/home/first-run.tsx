import { MonitorPlay, Plus, ScrollText, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { ImportCampaignButton } from '@/components/export/import-campaign-button';
import { Button } from '@/components/ui/button';
import type { CampaignList } from '@/lib/prep/campaign';
import { SampleCards } from './sample-card';

const STEPS = [
  {
    icon: ScrollText,
    title: 'Prepare one sheet',
    text: 'An opening, a few scenes, the people, the monsters and what there is to win.',
  },
  {
    icon: Swords,
    title: 'Run the night from it',
    text: 'A roster starts its fight, a check rolls, a reward pays. One key undoes any slip.',
  },
  {
    icon: MonitorPlay,
    title: 'Show the players',
    text: 'A TV or their phones follow along. They see what you show, and none of your secrets.',
  },
];

interface FirstRunProps {
  samples: CampaignList['samples'];
  onNew: () => void;
}

/** The home page of a GM with no campaigns. */
export function FirstRun({ samples, onNew }: FirstRunProps): ReactElement {
  return (
    <div className="grid gap-10 pt-4">
      <header>
        <h1 className="font-title text-[40px] leading-[1.1] font-semibold">The table is yours</h1>
        <p className="text-soft mt-3 text-base">
          What you write before the game is what you press during it.
        </p>
      </header>

      <div className="grid gap-6">
        <section className="grid gap-2">
          <h2 className="label">Ready to run, as your own copy to change</h2>
          <SampleCards samples={samples} tone="go" />
        </section>
        <section className="grid gap-2">
          <h2 className="label">Or a blank page</h2>
          <div className="flex flex-wrap items-center gap-x-5 gap-y-2.5 rounded-[10px] border border-dashed px-5 py-4">
            <h3 className="font-title text-xl font-semibold">Your own campaign</h3>
            <p className="text-soft grow basis-80">
              Give it a name, add your heroes, and write as much or as little as tonight needs.
            </p>
            <div className="flex flex-wrap gap-2">
              <Button icon={Plus} onClick={onNew}>
                New campaign
              </Button>
              <ImportCampaignButton />
            </div>
          </div>
        </section>
      </div>

      <ol className="grid gap-x-10 gap-y-6 border-t pt-8 md:grid-cols-3">
        {STEPS.map(({ icon: Icon, title, text }) => (
          <li key={title}>
            <Icon aria-hidden size={22} strokeWidth={1.5} className="text-amber mb-2.5" />
            <b>{title}</b>
            <p className="text-soft mt-1">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
