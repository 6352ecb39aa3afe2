/** The only links that can be followed. Any other, such as `javascript:`, stays text. */
export const SAFE_ADDRESS = /^(?:https?:\/\/|mailto:)/i;
