'use client';

import type { ReactElement } from 'react';
import { useIsYours, Whose } from '@/components/rulesets/oddwater/whose';

/** In a list that is marked at its head, only the GM's own figures need a mark. */
export function IfYours({ path }: { path: string }): ReactElement | null {
  if (!useIsYours()(path)) return null;
  return (
    <>
      {' '}
      <Whose path={path} />
    </>
  );
}

/** The head of a list says "house values" for as long as any of its figures is one. */
export function ListMark({ paths }: { paths: string[] }): ReactElement {
  const isYours = useIsYours();
  const path = paths.find((each) => !isYours(each)) ?? paths[0] ?? '';
  return <Whose path={path} words="house values" />;
}
