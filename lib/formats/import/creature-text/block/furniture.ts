/** What a page prints round a stat block, and a web page's buttons. */
const FURNITURE = [
  /^(?:page |p\. ?)?[-–— ]{0,2}\d{1,3}[-–— ]{0,2}(?: of \d{1,3})?$/i,
  /^(?:\d{1,3} (?:\| )?)?(?:chapter|appendix|part) (?:\d{1,2}|[a-z]|[ivx]{1,5})\b ?[|:–—-][^.]{0,60}$/i,
  /^\d{1,3} \| [^.]{1,60}$|^[^.|]{1,60} \| \d{1,3}$/,
  /^(?:\d{1,3} )?system reference document\b.{0,20}$/i,
  /^not for resale\b|^(?:this document )?for personal use only\b/i,
  /^(?:©|copyright (?:© ?)?\d{4}|https?:\/\/\S+$)/i,
  /\(order #\d+\)$|^[^.]{1,60}, pg\. \d{1,3}$/i,
  /^(?:roll initiative!?|add to encounter|view details page|legacy(?: this doesn.t reflect.*)?|learn more|monster tags:.*)$/i,
];

export function isFurniture(text: string): boolean {
  return text.length <= 160 && FURNITURE.some((pattern) => pattern.test(text));
}
