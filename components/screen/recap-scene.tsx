import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { PublicScene } from '@/lib/screen/public-view';
import { Fitted } from './fitted';
import { RecapText } from './recap-text';
import stage from './stage.module.css';

type Recap = Extract<PublicScene, { kind: 'recap' }>;

export function RecapScene({ title, blocks, page, pages }: Omit<Recap, 'kind'>): ReactElement {
  return (
    <div className={stage.scene}>
      <div className="mx-auto flex min-h-0 w-full max-w-[36em] flex-1 flex-col gap-[0.6em]">
        <header>
          <p className={clsx(stage.label, 'tabular-nums')}>
            Recap{pages > 1 && ` · ${page} of ${pages}`}
          </p>
          <h1 className="font-title text-amber line-clamp-2 text-[1.5em] leading-[1.25] font-semibold wrap-anywhere">
            {title}
          </h1>
        </header>
        <Fitted key={page} className="flex-1 *:mt-0!">
          <RecapText blocks={blocks} Heading="h2" className="pb-[0.25em]" />
        </Fitted>
      </div>
    </div>
  );
}
