import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Problem } from '@/components/ui/field';
import type { CampaignList } from '@/lib/prep/campaign';
import { useStartCampaign } from './use-start-campaign';

interface SampleCardProps {
  sample: CampaignList['samples'][number];
  tone?: ButtonTone;
}

function SampleCard({ sample, tone }: SampleCardProps): ReactElement {
  const { start, isStarting, problem } = useStartCampaign();
  return (
    <article
      aria-label={sample.name}
      className="bg-panel border-l-amber flex flex-col gap-2.5 rounded-r-[10px] border-l-[3px] p-5"
    >
      <h3 className="font-title text-xl font-semibold">{sample.name}</h3>
      <p className="font-spoken max-w-2xl text-[15px] leading-[1.55]">{sample.summary}</p>
      <Problem>{problem}</Problem>
      <div className="mt-auto flex flex-wrap items-center gap-x-3 gap-y-1 pt-2">
        <Button
          tone={tone}
          icon={BookOpen}
          disabled={isStarting}
          onClick={() => start({ sample: sample.id })}
        >
          Open the sample
        </Button>
        <Chip>{sample.ruleSetName}</Chip>
      </div>
    </article>
  );
}

interface SampleCardsProps {
  samples: CampaignList['samples'];
  tone?: ButtonTone;
}

/** Side by side and alike, since the right one is whichever has the GM's rules. */
export function SampleCards({ samples, tone }: SampleCardsProps): ReactElement {
  return (
    <div className="grid gap-4 md:grid-cols-3">
      {samples.map((sample) => (
        <SampleCard key={sample.id} sample={sample} tone={tone} />
      ))}
    </div>
  );
}
