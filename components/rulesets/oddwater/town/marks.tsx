'use client';

import type { ReactElement } from 'react';
import { useIsYours, Whose } from '@/components/rulesets/oddwater/whose';

/** In a list that is marked as ours at its head, only the GM's own figures need a mark. */
export function IfYours({ path }: { path: string }): ReactElement | null {
  return useIsYours()(path) ? <Whose path={path} /> : null;
}

interface ListMarkProps {
  /** Of each line's price. */
  paths: string[];
}

/** The head of a list says "ours" for as long as any of its prices is. */
export function ListMark({ paths }: ListMarkProps): ReactElement {
  const isYours = useIsYours();
  return <Whose path={paths.find((path) => !isYours(path)) ?? paths[0] ?? ''} />;
}
