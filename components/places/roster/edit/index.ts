import dynamic from 'next/dynamic';

// Its code is fetched when it first opens. With a `loading`, the page stays up meanwhile.
export const GroupEditor = dynamic(async () => (await import('./group-editor')).GroupEditor, {
  loading: () => null,
});

export const GroupDialog = dynamic(async () => (await import('./group-dialog')).GroupDialog, {
  loading: () => null,
});
