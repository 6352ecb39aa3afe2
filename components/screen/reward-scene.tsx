import clsx from 'clsx';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Cards } from './cards';
import { Fitted } from './fitted';
import styles from './reward.module.css';
import stage from './stage.module.css';

const EMBERS = Array.from({ length: 22 }, (_, index) => ({
  left: `${3 + ((index * 37) % 94)}%`,
  animationDelay: `${(index * 130) % 1100}ms`,
  animationDuration: `${2400 + ((index * 410) % 1400)}ms`,
}));

interface RewardSceneProps {
  gains: readonly { name: string; amounts: string[] }[];
}

export function RewardScene({ gains }: RewardSceneProps): ReactElement {
  return (
    <div className={clsx(stage.scene, styles.rays)}>
      {EMBERS.map((style, index) => (
        <span key={index} className={styles.ember} style={style} />
      ))}
      <Fitted className="relative flex-1 text-center">
        <Sparkles aria-hidden strokeWidth={1.3} className="text-amber mx-auto size-[1.9em]" />
        <h1 className="font-title text-amber text-[2.4em] leading-[1.2] font-semibold">
          Well earned
        </h1>
        <Cards label="Rewards" count={gains.length}>
          {gains.map(({ name, amounts }, index) => (
            <li key={index} className={clsx(styles.gain, 'text-center')}>
              <h2 className="text-soft truncate text-[0.85em] font-medium">{name}</h2>
              {amounts.map((amount, place) => (
                <p key={place} className="font-title text-[1.25em] font-semibold wrap-anywhere">
                  {amount}
                </p>
              ))}
            </li>
          ))}
        </Cards>
      </Fitted>
    </div>
  );
}
