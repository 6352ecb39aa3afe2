import clsx from 'clsx';
import type { ReactElement } from 'react';

/** Light enough for dark letters, and far enough apart to match rings on miniatures. */
const COLOURS = [
  '#e58f7f',
  '#86b4e8',
  '#d9c76a',
  '#8fcf9a',
  '#c9a0e8',
  '#f0a860',
  '#e8e2d4',
  '#ee9cc4',
];

interface MarkProps {
  letter: string;
  colour: number;
  className?: string;
}

/** The letter that tells look-alikes apart. It takes its size from the text round it. */
export function Mark({ letter, colour, className }: MarkProps): ReactElement {
  return (
    <span
      className={clsx(
        'inline-grid h-[1.8em] min-w-[1.8em] shrink-0 place-content-center rounded-full px-[0.3em] font-sans text-[0.74em] leading-none font-bold text-[#14120f]',
        className,
      )}
      style={{ background: COLOURS[colour % COLOURS.length] }}
    >
      {letter}
    </span>
  );
}
