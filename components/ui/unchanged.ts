import { dequal } from 'dequal/lite';

/** Each command brings a new copy of the whole fight, so `memo` must compare by value. */
export const isUnchanged: (before: unknown, after: unknown) => boolean = dequal;
