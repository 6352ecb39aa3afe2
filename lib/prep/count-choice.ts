/** The ways of following the party that plain controls offer, each as its formula. */
export const SCALES = ['PCs', '2 x PCs', '3 x PCs', 'PCs / 2'] as const;
export type Scale = (typeof SCALES)[number];

/** A roster's count as the editor's controls hold it. */
export type CountChoice =
  | { kind: 'number'; count: number }
  | { kind: 'scaled'; scale: Scale; plus: number }
  | { kind: 'typed'; text: string };

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s#]/g, '').replace(/[*×]/g, 'x').replace(/[−–]/g, '-');
}

export function choiceOf(count: string): CountChoice {
  if (/^\d+$/.test(count.trim())) return { kind: 'number', count: Number(count) };
  const [, before = '0', middle, after = '0'] =
    /^(?:(\d+)\+)?(.+?)([+-]\d+)?$/.exec(squeezed(count)) ?? [];
  const scale = SCALES.find((candidate) => squeezed(candidate) === middle);
  if (!scale) return { kind: 'typed', text: count };
  return { kind: 'scaled', scale, plus: Number(before) + Number(after) };
}

export function countOf(choice: CountChoice): string {
  if (choice.kind === 'number') return String(choice.count);
  if (choice.kind === 'typed') return choice.text;
  if (choice.plus === 0) return choice.scale;
  return `${choice.scale} ${choice.plus > 0 ? '+' : '-'} ${Math.abs(choice.plus)}`;
}

/** A formula with the signs of print. */
export function shownCount(count: string): string {
  return count.replaceAll('-', '−').replace(/\*|x(?=\s*(?:\d|#|PC))/gi, '×');
}
