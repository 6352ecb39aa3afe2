import clsx from 'clsx';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { Fitted } from './fitted';
import styles from './reward.module.css';
import stage from './stage.module.css';

interface HomecomingSceneProps {
  title: string;
  joined: readonly string[];
  isDefeat: boolean;
}

export function HomecomingScene({ title, joined, isDefeat }: HomecomingSceneProps): ReactElement {
  const ink = isDefeat ? 'text-red' : 'text-amber';
  return (
    <div className={clsx(stage.scene, !isDefeat && styles.rays)}>
      <Fitted className="flex-1 text-center">
        <Flag
          aria-hidden
          strokeWidth={1.3}
          className={clsx(ink, 'mx-auto mb-[0.5em] size-[2em]')}
        />
        <h1 className="font-title text-balance">
          <span className={clsx(ink, 'block text-[2.7em] leading-[1.15] font-semibold')}>
            {title}
          </span>{' '}
          <span className="mb-[0.8em] block text-[1.5em]">
            is {isDefeat ? 'defeated' : 'complete'}
          </span>
        </h1>
        {joined.map((name) => (
          <p
            key={name}
            className={clsx(stage.rise, 'font-spoken text-soft pb-[0.4em] text-[1.15em]')}
          >
            <b className="text-ink">{name}</b> has joined the Company.
          </p>
        ))}
      </Fitted>
    </div>
  );
}
