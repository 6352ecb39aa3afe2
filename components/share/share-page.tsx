'use client';

import { MonitorUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Problem } from '@/components/ui/field';
import { Loading, Page } from '@/components/ui/page';
import type { ScreenLink } from '@/lib/formats/screen-link';
import { ImageShelf } from './image-shelf';
import { openOnSecondMonitor } from './open-on-second-monitor';
import { ScreenPreview } from './screen-preview';
import { ShowControls } from './show-controls';
import { useScreenLink } from './use-screen-link';
import { WaysIn } from './ways-in';

function Tools({ link: { watching, path } }: { link: ScreenLink }): ReactElement {
  const audience = watching > 1 ? `${watching} screens` : '1 screen';
  return (
    <>
      <Chip tone={watching > 0 ? 'teal' : 'plain'}>
        {watching > 0 ? audience : 'Nobody'} watching
      </Chip>
      <Button tone="go" icon={MonitorUp} onClick={() => void openOnSecondMonitor(path)}>
        Open on a second monitor
      </Button>
    </>
  );
}

export function SharePage(): ReactElement {
  const { link, problem, getCode, revoke } = useScreenLink();
  return (
    <Page title="Player screen" tools={link && <Tools link={link} />}>
      <div className="mb-6 grid items-start gap-5 @3xl:grid-cols-[minmax(0,1fr)_22.5rem]">
        <div className="grid gap-2.5">
          <div className="border-teal overflow-hidden rounded-[10px] border">
            <ScreenPreview />
          </div>
          <ShowControls />
        </div>
        {link && <WaysIn link={link} onGetCode={getCode} onRevoke={revoke} />}
        {!link && (problem ? <Problem>{problem}</Problem> : <Loading what="the link" />)}
      </div>
      <ImageShelf />
    </Page>
  );
}
