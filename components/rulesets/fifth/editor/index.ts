import dynamic from 'next/dynamic';

export const BlockEditor = dynamic(async () => (await import('./block-editor')).BlockEditor, {
  loading: () => null,
});
