import type { Exit } from '@/lib/prep/records/room';

/** The exits that the join tool makes in one go. */
export const EXIT_SORTS = {
  door: { name: 'Door', fields: { type: 'door', isSecret: false } },
  opening: { name: 'Opening', fields: { type: 'opening', isSecret: false } },
  secret: { name: 'Secret door', fields: { type: 'door', isSecret: true } },
  stairs: { name: 'Stairs', fields: { type: 'stairs', isSecret: false } },
} as const satisfies Record<string, { name: string; fields: Partial<Exit> }>;

export type ExitSort = keyof typeof EXIT_SORTS;
