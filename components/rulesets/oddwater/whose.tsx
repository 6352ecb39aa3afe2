'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';

/** Whether the GM has replaced the figure at this path, or any figure under it. */
export function useIsYours(): (path: string) => boolean {
  const paths = Object.keys(figuresOf(useCampaign().settings.rules));
  return (path) => paths.some((each) => each === path || each.startsWith(`${path}.`));
}

/** Marks a house value as Tablewright's, quietly, or as the GM's own. */
export function Whose({
  path,
  words = 'house value',
}: {
  path: string;
  words?: string;
}): ReactElement {
  return useIsYours()(path) ? (
    <Chip tone="amber" title="Your own figure, in place of Tablewright’s">
      yours
    </Chip>
  ) : (
    <span
      title="The guide gives no figure, so this is Tablewright’s. Change it in House values"
      className="text-faint text-xs"
    >
      {words}
    </span>
  );
}

/** Says once, for a whole page or card, what is ours on it. */
export function OursNote({ children = 'These figures' }: { children?: ReactNode }): ReactElement {
  const { home } = useCampaign();
  return (
    <p className="text-faint text-[13px]">
      {children} are Tablewright’s, not the guide’s, unless marked as yours. Change them in{' '}
      <Link href={`${home}/house-values`} prefetch={false} className="underline">
        House values
      </Link>
      .
    </p>
  );
}
