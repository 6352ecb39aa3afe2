import { db } from './database';

export function isDatabaseUp(): Promise<boolean> {
  return db()
    .gm.findFirst({ select: { id: true } })
    .then(
      () => true,
      () => false,
    );
}
