import { replaceEqualDeep } from '@tanstack/react-query';

/** Each command brings a new copy of the whole fight, so `memo` must compare by value. */
export function isUnchanged<Props>(before: Props, after: Props): boolean {
  return replaceEqualDeep(before, after) === before;
}
