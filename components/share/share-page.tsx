'use client';

import type { ReactElement } from 'react';
import { Problem } from '@/components/ui/field';
import { Loading, Page } from '@/components/ui/page';
import { Audience } from './audience';
import { ImageShelf } from './image-shelf';
import { ScreenPreview } from './screen-preview';
import { ShowControls } from './show-controls';
import { useScreenLink } from './use-screen-link';
import { WaysIn } from './ways-in';

export function SharePage(): ReactElement {
  const { link, problem, getCode, revoke } = useScreenLink();
  return (
    <Page title="Player screen" tools={link && <Audience link={link} tone="go" />}>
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
