'use client';

import { Check, CircleAlert } from 'lucide-react';
import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import { order } from '@/components/rulesets/oddwater/use-oddwater';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { plainText } from '@/lib/engine/events';
import type { OddwaterOrder } from '@/lib/rulesets/oddwater/commands';

interface Word {
  text: string;
  isRefusal: boolean;
  /** The table's when this was said. An Undo moves the table on, and the word is true no more. */
  revision: number;
}

interface Till {
  word: Word | null;
  /** Says `done` afterwards, or else what the log says. */
  ask(command: OddwaterOrder, done?: string): Promise<void>;
  refuse(reason: string): void;
}

const TillContext = createContext<Till | null>(null);

export function useTill(): Till {
  const till = use(TillContext);
  if (!till) throw new Error('There is no till outside Town.');
  return till;
}

/** Everything done in Town goes through it, so that one line can say how the last thing went. */
export function TillProvider({ children }: { children: ReactNode }): ReactElement {
  const send = useSend();
  const revision = useTablePart((copy) => copy.revision);
  const [word, setWord] = useState<Word | null>(null);

  function refuse(text: string): void {
    setWord({ text, isRefusal: true, revision });
  }

  async function ask(command: OddwaterOrder, done?: string): Promise<void> {
    const result = await send(order(command));
    if (!result.ok) return setWord(null);
    const told = result.entry.events.filter(({ quiet }) => !quiet);
    const text = done ?? told.map((event) => `${plainText(event.text)}.`).join(' ');
    setWord({ text, isRefusal: false, revision: result.entry.revision });
  }

  const standing = word?.revision === revision ? word : null;
  return <TillContext value={{ word: standing, ask, refuse }}>{children}</TillContext>;
}

/** It keeps its room while silent, or the buttons would move between one press and the next. */
export function TillLine(): ReactElement {
  const { word } = useTill();
  const Icon = word?.isRefusal ? CircleAlert : Check;
  return (
    <p
      role="status"
      className="min-h-5 min-w-0 flex-1 basis-72 text-[13px] wrap-anywhere @2xl:text-right"
    >
      {word && (
        <span className={word.isRefusal ? 'text-red' : 'text-green'}>
          <Icon aria-hidden size={14} className="mr-1.5 inline align-[-2px]" />
          {word.text}
        </span>
      )}
    </p>
  );
}
