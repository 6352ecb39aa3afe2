import { parsePage, sourceOf, textOfNode, type Block, type TextBlock } from '../markdown';
import { isGmNote } from '../markdown/comments';
import { fingerprint } from '../readiness/fingerprint';
import type { PrepRecord } from '../records';
import { namesIn, type SessionPrep } from '../session-prep';
import { clipped, LONGEST_NAME, passagesOf, type Passage } from './passage';

/** An imported block, with the records that stand directly under it. */
export interface Source {
  block: TextBlock;
  key: string;
  passages: Passage[];
  under: PrepRecord[];
}

/** From one scene or heading to the next. */
export interface Part {
  slot: string;
  name: string;
  sources: Source[];
}

const PROPOSAL_KEY = 'proposal:';
const SCENE_DEPTH = 3;

export function isSceneHeading(block: Block): boolean {
  return block.type === 'text' && block.node.type === 'heading' && block.node.depth <= SCENE_DEPTH;
}

export function partsOf({ prepRead: { markdown, imported }, records }: SessionPrep): Part[] {
  const [isImported, nameOf] = [new Set(imported), namesIn(records)];
  const seen = new Map<string, number>();
  const parts: Part[] = [];
  for (const { name: slot, blocks } of parsePage(markdown)) {
    parts.push({ slot, name: '', sources: [] });
    let above: Source | undefined;
    for (const block of blocks) {
      const record = block.type === 'placed' ? records.get(block.id) : undefined;
      if (record?.kind === 'scene') parts.push({ slot, name: record.name, sources: [] });
      else if (record) above?.under.push(record);
      if (block.type !== 'placed' || record?.kind === 'scene') above = undefined;
      if (block.type !== 'text') continue;
      if (isSceneHeading(block)) {
        const name = clipped(textOfNode(block.node, nameOf), LONGEST_NAME);
        parts.push({ slot, name, sources: [] });
      }
      const source = sourceOf(markdown, block);
      const print = fingerprint(source);
      if (!isImported.has(print) || block.node.type === 'code' || isGmNote(source)) continue;
      seen.set(print, (seen.get(print) ?? 0) + 1);
      const key = `${PROPOSAL_KEY}${print}-${seen.get(print)}`;
      above = { block, key, passages: passagesOf(block.node, nameOf), under: [] };
      parts.at(-1)?.sources.push(above);
    }
  }
  return parts;
}

export function textOf({ passages }: Source): string {
  return passages.map(({ text }) => text).join(' ');
}
