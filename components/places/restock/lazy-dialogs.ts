import dynamic from 'next/dynamic';

// It holds the table editor, which no map should have to fetch.
export const RestockDialog = dynamic(async () => (await import('./restock-dialog')).RestockDialog, {
  loading: () => null,
});
