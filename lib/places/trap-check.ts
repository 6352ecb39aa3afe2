import type { Check } from '@/lib/prep/records/check';
import type { Trap } from '@/lib/prep/records/trap';

/** A trap's check goes by the trap's own id and name, and so runs as any other does. */
export function checkOfTrap({ id, name, check }: Trap): Check {
  return { ...check, kind: 'check', id, name };
}
