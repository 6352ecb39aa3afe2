// Some games give everyone one number to save against, where others give each danger a DC.

/** Such rules list this as their only save, and read a written DC with `checkTarget`. */
export const OWN_SAVE = 'Save';

/** Written with this DC, the save is a plain one. Each point below it is +1 to the roll. */
export const PLAIN_SAVE_DC = 15;
