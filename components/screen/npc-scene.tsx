import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Fitted } from './fitted';
import styles from './npc.module.css';
import { Picture } from './picture';
import stage from './stage.module.css';

interface NpcSceneProps {
  name: string;
  description: string;
  portraitUrl: string | null;
}

export function NpcScene({ name, description, portraitUrl }: NpcSceneProps): ReactElement {
  return (
    <div className={clsx(stage.scene, styles.npc)} data-portrait={portraitUrl ? '' : undefined}>
      {portraitUrl && (
        <div className={styles.portrait}>
          <Picture key={portraitUrl} url={portraitUrl} alt={`A portrait of ${name}`} />
        </div>
      )}
      <Fitted className="flex-1">
        <h1 className="font-title text-amber pb-[0.12em] text-[min(3.05em,11cqw)] leading-[1.1] font-semibold text-balance">
          {name}
        </h1>
        <div className={styles.rule} />
        {description && <p className={clsx(styles.description, 'pb-[0.25em]')}>{description}</p>}
      </Fitted>
    </div>
  );
}
