/** Each follows a campaign's own address. */

export const EXPEDITION = '/expedition';
export const TEMPLE = '/town?at=temple';

export function atlasAt(bookId?: string, locationId?: string): string {
  if (bookId === undefined) return '/atlas';
  return `/atlas?book=${bookId}${locationId === undefined ? '' : `&at=${locationId}`}`;
}

export function editorAt(bookId: string, locationId?: string): string {
  return `/book-editor?book=${bookId}${locationId === undefined ? '' : `&at=${locationId}`}`;
}
