import clsx from 'clsx';
import type { ReactElement } from 'react';
import { DieMark } from '@/components/ui/die-mark';
import styles from './curtain.module.css';
import { Fitted } from './fitted';
import stage from './stage.module.css';

export function CurtainScene({ campaignName }: { campaignName: string }): ReactElement {
  return (
    <div className={clsx(stage.scene, styles.curtain)}>
      <Fitted className="flex-1 text-center">
        <DieMark className="mx-auto mb-[0.9em] size-[2.6em]" />
        <h1 className="font-title pb-[0.15em] text-[2.9em] leading-[1.1] font-semibold text-balance">
          {campaignName}
        </h1>
        <div className="via-amber/70 mx-auto mt-[0.9em] h-[0.06em] w-[9em] bg-linear-to-r from-transparent to-transparent" />
      </Fitted>
    </div>
  );
}
