import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { rowsOfKind, type HistoryRow, type Receipt } from '@/lib/engine/history';
import type { Book, Spot } from '@/lib/rulesets/oddwater/atlas/book';
import type { Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { challengeTopic } from '@/lib/rulesets/oddwater/challenges/standing';
import { runUnderWay } from '@/lib/rulesets/oddwater/company';
import { expeditionIn } from '@/lib/rulesets/oddwater/expedition/expedition';
import { pointOf, progressOf, type Progress } from '@/lib/rulesets/oddwater/expedition/progress';
import {
  dealingAt,
  ledgerIdOf,
  runOf,
  type Dealing,
  type Run,
} from '@/lib/rulesets/oddwater/expedition/run';
import type { Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import { useHouse } from '../use-oddwater';
import type { Emphasis } from './act-button';
import { nameApart } from './words';

export interface LineProps {
  book: Book;
  location: Location;
  interaction: Interaction;
  sessionId?: string;
  /** For a page of prep: no card, and its text folded to a line. */
  isCompact?: boolean;
  /** It is only being looked at, so nothing on it plays. */
  isPreview?: boolean;
  /** The page has the last fight's spoils already, and one Award button is enough. */
  isBesideSpoils?: boolean;
  emphasis?: Emphasis;
}

/** An interaction, and what the book's run has made of it. */
export interface Line extends LineProps {
  /** Unique within its location. */
  label: string;
  spot: Spot;
  run: Run | undefined;
  dealing: Dealing | undefined;
  progress: Progress;
  /** Set while the Company is out in this book. */
  outlook: Outlook | undefined;
}

/** Undefined unless the Company is out in this book. */
export function useOutlookIn(book: Book): Outlook | undefined {
  const [table, house] = [useTable(), useHouse()];
  const run = runUnderWay(table);
  const expedition = run?.id === book.id ? expeditionIn(book, run) : undefined;
  return expedition && { ...expedition, table, house };
}

export function useLine(props: LineProps): Line {
  const { book, location, interaction } = props;
  const run = runOf(useTable(), book.id);
  const point = pointOf(location, interaction);
  return {
    ...props,
    label: nameApart(location, interaction),
    spot: { book: book.id, ...point },
    run,
    dealing: run && dealingAt(run, point),
    progress: run ? progressOf(run, location, interaction) : 'open',
    outlook: useOutlookIn(book),
  };
}

/** This run's, oldest first. One that is untouched asks the server nothing. */
export function useReceipts({ run, dealing }: Line): HistoryRow<Receipt>[] {
  const isTouched = run && dealing && (dealing.attempts > 0 || dealing.isWon);
  const topic = isTouched ? challengeTopic(ledgerIdOf(run, dealing)) : undefined;
  const rows = useHistory(topic ? [topic] : []) ?? [];
  return rowsOfKind(rows, 'receipt').filter((row) => row.topic === topic);
}
