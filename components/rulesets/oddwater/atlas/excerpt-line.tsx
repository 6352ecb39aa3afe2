'use client';

import type { ReactElement } from 'react';
import type { ExcerptProps } from '@/components/rulesets/prep-panels';
import { PlacedInteraction } from './placed-interaction';
import { PlacedLocation } from './placed-location';
import { WithQuoted } from './with-quoted';

export function ExcerptLine({
  excerpt,
  ...rest
}: ExcerptProps & { isFirst: boolean }): ReactElement {
  return (
    <WithQuoted excerpt={excerpt}>
      {({ interaction, ...place }) =>
        interaction ? (
          <PlacedInteraction {...place} {...rest} interaction={interaction} />
        ) : (
          <PlacedLocation {...place} />
        )
      }
    </WithQuoted>
  );
}
