'use client';

import type { ComponentProps, ReactElement } from 'react';
import { RouteMap } from '@/components/ui/route-map/route-map';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Run } from '@/lib/rulesets/oddwater/expedition/run';
import { chartOf } from './chart';

interface BookMapProps extends Omit<ComponentProps<typeof RouteMap>, 'places' | 'ways' | 'label'> {
  book: Book;
  run?: Run;
}

/** Picking a place only tells the caller. It never moves the Company. */
export function BookMap({ book, run, ...rest }: BookMapProps): ReactElement {
  return <RouteMap label={`Map of ${book.name}`} {...chartOf(book, run)} {...rest} />;
}
