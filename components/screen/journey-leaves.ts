import type { PublicRemark } from '@/lib/screen/public-view';

/** As much of a place's words as a TV can show at a size that reads across a room. */
export interface Leaf {
  text: string;
  remarks: PublicRemark[];
}

/** In letters. A remark also takes its speaker's name, a gap and the rest of its last line. */
export const LEAFFUL = 800;
const AROUND_A_REMARK = 45;

export function lengthOf({ text, remarks }: Leaf): number {
  return remarks.reduce(
    (total, each) => total + each.speaker.length + each.text.length + AROUND_A_REMARK,
    text.length,
  );
}

/** After a sentence if one ends late enough, or else after a word. */
function breakIn(text: string): number {
  const start = text.slice(0, LEAFFUL);
  const ends = [/[.!?…]["'”’)]? /g, / /g].map((pattern) => {
    const last = [...start.matchAll(pattern)].at(-1);
    return last ? last.index + last[0].length : 0;
  });
  return ends.find((end) => end > LEAFFUL / 2) ?? LEAFFUL;
}

function piecesOf(text: string): string[] {
  if (text.length <= LEAFFUL) return [text];
  const end = breakIn(text);
  return [text.slice(0, end).trimEnd(), ...piecesOf(text.slice(end))];
}

/** There is always one. A remark is never split. */
export function leavesOf(text: string, remarks: readonly PublicRemark[]): Leaf[] {
  const pieces = piecesOf(text.trim().replace(/\s+/g, ' '));
  const leaves = pieces.map((piece): Leaf => ({ text: piece, remarks: [] }));
  for (const remark of remarks) {
    const last = leaves.at(-1);
    const fits = last && lengthOf({ ...last, remarks: [...last.remarks, remark] }) <= LEAFFUL;
    if (fits) last.remarks.push(remark);
    else leaves.push({ text: '', remarks: [remark] });
  }
  return leaves;
}
