'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Npc } from '@/lib/prep/records/npc';

function initialsOf(name: string): string {
  const letters = name.match(/(?<![\p{L}\p{M}'’-])\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** Their picture, or their initials until they have one. Give it a size and a shape. */
export function Portrait({ npc, className }: { npc: Npc; className: string }): ReactElement {
  const { api } = useCampaign();
  const image = useRecord('image', npc.portraitId);
  if (image) {
    return (
      <img
        src={`${api}/images/${image.id}`}
        alt=""
        loading="lazy"
        draggable={false}
        className={clsx('shrink-0 object-cover object-top', className)}
      />
    );
  }
  return (
    <span
      aria-hidden
      data-initials={initialsOf(npc.name)}
      className={clsx(
        'bg-raised text-soft font-title grid shrink-0 place-content-center font-semibold before:content-[attr(data-initials)]',
        className,
      )}
    />
  );
}
