import type { ReactElement } from 'react';
import { Fitted } from './fitted';
import stage from './stage.module.css';

/** About as many letters as fill a TV at full size. */
const SCREENFUL = 220;

export function ReadAloudScene({ paragraphs }: { paragraphs: readonly string[] }): ReactElement {
  const { length } = paragraphs.join(' ');
  return (
    <div className={stage.scene}>
      <h1 className="sr-only">Read aloud</h1>
      {/* On a phone the link to the recaps stays in the corner, where the first line would be. */}
      <Fitted
        className="flex-1 text-[1.6em] portrait:mt-7"
        guess={Math.min(1, Math.sqrt(SCREENFUL / length))}
      >
        <div className="font-spoken border-amber mx-auto w-fit max-w-[min(100%,46em)] space-y-[0.7em] border-l-[0.1em] pl-[0.9em] leading-[1.5] text-pretty">
          {paragraphs.map((paragraph, index) => (
            <p key={index} className="whitespace-pre-line">
              {paragraph}
            </p>
          ))}
        </div>
      </Fitted>
    </div>
  );
}
