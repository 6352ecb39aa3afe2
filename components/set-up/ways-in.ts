/** What a GM came to do, which decides the steps of setting the table. */
export type WayIn = 'fight' | 'adventure';
