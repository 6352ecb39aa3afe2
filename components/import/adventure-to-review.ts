import type { Piece } from '@/lib/formats/import/plan';
import { isPlayed } from '@/lib/formats/import/prep/headings';

function prepReadOf({ records }: Piece): string {
  const [session] = records;
  if (session?.kind !== 'session') return '';
  const page = records.find(({ id }) => id === session.prepReadId);
  return page?.kind === 'page' ? page.markdown : '';
}

/** The longest adventure with something to play. A blank template or a plain note has no proposals. */
export function adventureToReview(pieces: readonly Piece[]): Piece | undefined {
  return pieces
    .filter((piece) => isPlayed(prepReadOf(piece)))
    .sort((a, b) => prepReadOf(b).length - prepReadOf(a).length)[0];
}
