import { parsePage, sourceOf, type Block } from '../markdown';
import { plainText, textOfNode } from '../markdown/plain-text';
import { titleOf } from '../record-words';
import type { PrepIndex, WrittenRecord } from '../records';
import { found, quoted, type Fault } from './fault';
import type { Finding } from './finding';
import { fingerprint } from './fingerprint';
import { byIdentity } from './remember';

/** Stands for a link's name while a text is judged, so that renaming changes no verdict. */
export const ANY_NAME = (): string => 'Someone';

export interface WrittenBlock {
  block: Block;
  source: string;
  /** The slot's name. */
  slot: string;
  /** The nearest heading above it, of any level. */
  heading: string;
  opensSlot: boolean;
}

export const writtenBlocks = byIdentity(({ markdown }: WrittenRecord): WrittenBlock[] =>
  parsePage(markdown).flatMap(({ name, blocks }) => {
    let heading = name;
    return blocks.map((block, index) => {
      if (block.type === 'text' && block.node.type === 'heading') heading = textOfNode(block.node);
      return {
        block,
        source: sourceOf(markdown, block),
        slot: name,
        heading,
        opensSlot: index === 0,
      };
    });
  }),
);

/** What to call a link's target. In a lone file the target is the name itself. */
function nameIn(records: PrepIndex, id: string): string {
  const record = records.get(id);
  return record ? titleOf(record, records) : id;
}

function whereOf(block: Block, records: PrepIndex): string {
  const nameOf = (id: string): string => nameIn(records, id);
  if (block.type === 'placed') return nameOf(block.id);
  if (block.type === 'text') return quoted(textOfNode(block.node, nameOf));
  const { title, spoken } = block.box;
  return plainText(title, nameOf) || (spoken ? quoted(plainText(spoken, nameOf)) : 'A read-aloud');
}

/** The key names no page, so a dismissal follows a scene that is carried to another night. */
export function foundIn(
  record: WrittenRecord,
  { block, source, slot }: WrittenBlock,
  records: PrepIndex,
  fault: Fault,
): Finding {
  const { start, end, line } = block;
  return found(fault, block.type === 'readAloud' ? block.box.id : fingerprint(source), {
    recordId: record.id,
    span: { start, end, line },
    slot,
    where: whereOf(block, records),
  });
}
