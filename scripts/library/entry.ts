export const CREDIT = { source: 'SRD 5.1', licence: 'CC BY 4.0' };

/** The licence asks for this wording, and for a word on what was changed. */
export const ATTRIBUTION =
  'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by ' +
  'Wizards of the Coast LLC and available at ' +
  'https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under ' +
  'the Creative Commons Attribution 4.0 International License available at ' +
  'https://creativecommons.org/licenses/by/4.0/legalcode. Tablewright reformats it and corrects ' +
  'slips of transcription.';

/** Campaigns store these, so they must never change. */
export function idFor(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? '';
}
