/** What a GM came to do, which is where setting the table ends. */
export type WayIn = 'fight' | 'adventure';
