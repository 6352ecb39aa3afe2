import dynamic from 'next/dynamic';

// They hold the table editor and a stocking's preview, which no map should have to fetch.
export const RestockDialog = dynamic(async () => (await import('./restock-dialog')).RestockDialog, {
  loading: () => null,
});

export const RolledDialog = dynamic(async () => (await import('./rolled-dialog')).RolledDialog, {
  loading: () => null,
});
