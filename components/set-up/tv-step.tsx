import type { ReactElement } from 'react';
import { Audience } from '@/components/share/audience';
import { ScreenPreview } from '@/components/share/screen-preview';
import { useScreenLink } from '@/components/share/use-screen-link';
import { WaysIn } from '@/components/share/ways-in';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { Loading } from '@/components/ui/page';
import { StepHeading } from './step-heading';

interface TvStepProps {
  onward: ReactElement;
  onBack(): void;
}

export function TvStep({ onward, onBack }: TvStepProps): ReactElement {
  const { link, problem, getCode } = useScreenLink();
  return (
    <section className="grid grid-cols-1 gap-4">
      <StepHeading title="Where will they watch?">
        A TV, a second monitor or their phones, on the same network. You can do this later, under
        Player screen.
      </StepHeading>
      <div className="grid items-start gap-5 @3xl:grid-cols-[minmax(0,1fr)_22.5rem]">
        <div className="grid gap-2.5">
          <div className="border-teal overflow-hidden rounded-[10px] border">
            <ScreenPreview />
          </div>
          <div className="flex flex-wrap items-center justify-between gap-2">
            {link && <Audience link={link} />}
          </div>
        </div>
        {link && <WaysIn link={link} onGetCode={getCode} />}
        {!link && (problem ? <Problem>{problem}</Problem> : <Loading what="the link" />)}
      </div>
      <div className="flex justify-end gap-2">
        <Button tone="quiet" onClick={onBack}>
          Back
        </Button>
        {onward}
      </div>
    </section>
  );
}
