import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import type { PublicResult, PublicRoll } from '@/lib/screen/public-view';
import { DieFace } from './die-face';
import { Fitted } from './fitted';
import stage from './stage.module.css';

const SHOWN_FOR_MS = 12_000;
/** Words stay for as long as they take to read. */
const [MS_PER_LETTER, LONGEST_MS] = [50, 45_000];
const MOST_DICE = 24;

function RollCard({ roll: { notation, dice, total } }: { roll: PublicRoll }): ReactElement {
  return (
    <div
      className={clsx(
        stage.rise,
        'border-amber/50 bg-page grid max-w-[88cqw] min-w-[11em] justify-items-center gap-[0.5em] rounded-[0.6em] border px-[1.3em] pt-[0.8em] pb-[0.6em] shadow-[0_0.4em_2em_#000]',
      )}
    >
      <p className="text-soft max-w-full truncate text-[0.85em]">{notation}</p>
      <p
        className={clsx(
          'flex max-w-[24em] flex-wrap items-center justify-center gap-[0.3em]',
          dice.length > 8 && 'text-[0.7em]',
        )}
      >
        {dice.slice(0, MOST_DICE).map((die, index) => (
          <DieFace key={index} die={die} />
        ))}
        {dice.length > MOST_DICE && (
          <span className="text-soft">and {dice.length - MOST_DICE} more</span>
        )}
      </p>
      <p className="font-title text-amber text-[min(3.4em,13cqw)] leading-[1.1] font-semibold">
        <span className="sr-only">Total </span>
        {total}
      </p>
    </div>
  );
}

function ResultCard({ text }: PublicResult): ReactElement {
  return (
    <div
      className={clsx(
        stage.rise,
        'border-amber/50 bg-page flex max-h-[84cqh] w-[min(88cqw,26em)] flex-col rounded-[0.6em] border px-[1.3em] py-[1em] shadow-[0_0.4em_2em_#000]',
      )}
    >
      <Fitted>
        <p className="font-spoken text-center text-[1.3em] leading-snug wrap-anywhere">{text}</p>
      </Fitted>
    </div>
  );
}

/** A roll that was shown before this screen opened is old news, and stays off it. */
export function ShownRoll({ roll }: { roll: PublicRoll | PublicResult | null }): ReactElement {
  const count = roll?.count;
  const shownFor = SHOWN_FOR_MS + (roll && 'text' in roll ? roll.text.length * MS_PER_LETTER : 0);
  const [pastCount, setPastCount] = useState(count);

  useEffect(() => {
    const timer = setTimeout(() => setPastCount(count), Math.min(shownFor, LONGEST_MS));
    return () => clearTimeout(timer);
  }, [count, shownFor]);

  return (
    <div aria-live="polite">
      {roll && count !== pastCount && (
        <section
          key={count}
          aria-label="Shown roll"
          className="pointer-events-none absolute inset-0 grid place-content-center bg-black/45"
        >
          {'text' in roll ? <ResultCard {...roll} /> : <RollCard roll={roll} />}
        </section>
      )}
    </div>
  );
}
