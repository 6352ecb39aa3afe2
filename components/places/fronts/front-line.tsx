'use client';

import type { ReactElement } from 'react';
import { WordsInPlace } from '../roster/table/words-in-place';

interface FrontLineProps {
  label: string;
  value: string;
  /** Stands in while it is blank. */
  prompt: string;
  onSave(text: string): boolean;
}

/** An optional line of a front or a danger, changed where it stands. */
export function FrontLine({ label, value, prompt, onSave }: FrontLineProps): ReactElement {
  return (
    <WordsInPlace label={label} value={value} example={prompt} onSave={onSave}>
      {value || <span className="text-faint print:hidden">{prompt}</span>}
    </WordsInPlace>
  );
}
