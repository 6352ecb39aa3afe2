/** What both ends of an event stream agree on. */

/** A stream beats this often whatever happens at the table, so the beat gives nothing away. */
export const HEARTBEAT_MS = 4000;

export const HEARTBEAT_EVENT = 'beat';
