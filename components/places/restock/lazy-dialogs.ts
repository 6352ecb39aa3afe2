import { onDemand } from '@/components/ui/on-demand';

// They hold the table editor and a stocking's preview, which no map should have to fetch.
export const RestockDialog = onDemand(async () => (await import('./restock-dialog')).RestockDialog);

export const RolledDialog = onDemand(async () => (await import('./rolled-dialog')).RolledDialog);
