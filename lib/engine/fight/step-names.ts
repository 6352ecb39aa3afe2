/** The undo step that a remote may take back. */
export const NEXT_TURN = 'next turn';
