/** Commas must group thousands, since "1,5" may be meant as one and a half. */
const WHOLE_NUMBER = /^[+-]?(\d+|\d{1,3}(,\d{3})+)$/;

/** What the GM typed as a whole number: null for a blank, and NaN for anything else. */
export function typedNumber(text: string): number | null {
  const tidy = text.trim().replace(/^[−–]/, '-');
  if (tidy === '') return null;
  return WHOLE_NUMBER.test(tidy) ? Number(tidy.replaceAll(',', '')) : NaN;
}

/** Names the first of these fields that holds something other than a whole number. */
export function numberProblem(fields: readonly (readonly [string, string])[]): string | null {
  const bad = fields.find(([, text]) => Number.isNaN(typedNumber(text)));
  return bad ? `${bad[0]} must be a whole number, and "${bad[1].trim()}" is not.` : null;
}
