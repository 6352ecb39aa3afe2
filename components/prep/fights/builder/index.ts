import dynamic from 'next/dynamic';

// Its code is fetched when it first opens. With a `loading`, the page stays up meanwhile.
export const EncounterBuilder = dynamic(
  async () => (await import('./encounter-builder')).EncounterBuilder,
  { loading: () => null },
);
export const DraftBuilder = dynamic(
  async () => (await import('./encounter-builder')).DraftBuilder,
  { loading: () => null },
);
