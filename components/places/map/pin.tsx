import type { ComponentProps, ReactElement } from 'react';
import type { Point } from '@/lib/prep/records/room';

interface PinProps extends Omit<ComponentProps<'g'>, 'scale'> {
  at: Point;
  /** Pixels to a square. */
  scale: number;
}

/** What is inside is measured in pixels from `at`, and so keeps its size at any zoom. */
export function Pin({ at, scale, ...rest }: PinProps): ReactElement {
  return <g transform={`translate(${at[0]} ${at[1]}) scale(${1 / scale})`} {...rest} />;
}
