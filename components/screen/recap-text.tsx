import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { PublicBlock, PublicRun } from '@/lib/screen/public-view';

type Item = Extract<PublicBlock, { kind: 'item' }>;

const DEEPEST_INDENT = 4;

function Words({ runs }: { runs: readonly PublicRun[] }): ReactNode {
  return runs.map(({ text, isBold, isItalic, isStruck }, index) => {
    let words: ReactNode = text;
    if (isBold) words = <strong>{words}</strong>;
    if (isItalic) words = <em>{words}</em>;
    if (isStruck) words = <s>{words}</s>;
    return <span key={index}>{words}</span>;
  });
}

function List({ items }: { items: readonly Item[] }): ReactElement {
  const Tag = items[0]?.number === null ? 'ul' : 'ol';
  return (
    <Tag className="marker:text-amber space-y-[0.3em] pl-[1.5em]">
      {items.map(({ runs, depth, number }, index) => (
        <li
          key={index}
          value={number ?? undefined}
          className={number === null ? 'list-disc' : 'list-decimal'}
          style={{ marginLeft: `${Math.min(depth, DEEPEST_INDENT) * 1.3}em` }}
        >
          <Words runs={runs} />
        </li>
      ))}
    </Tag>
  );
}

function withLists(blocks: readonly PublicBlock[]): (Exclude<PublicBlock, Item> | Item[])[] {
  const parts: ReturnType<typeof withLists> = [];
  for (const block of blocks) {
    const last = parts.at(-1);
    if (block.kind !== 'item') parts.push(block);
    else if (Array.isArray(last)) last.push(block);
    else parts.push([block]);
  }
  return parts;
}

interface RecapTextProps {
  blocks: readonly PublicBlock[];
  /** The level below the recap's own title. */
  Heading: 'h2' | 'h3' | 'h4';
  className?: string;
}

/** Takes its size from its parent, so it serves the TV, a phone and the GM's copy. */
export function RecapText({ blocks, Heading, className }: RecapTextProps): ReactElement {
  return (
    <div
      className={clsx(
        'font-spoken space-y-[0.7em] leading-[1.5] wrap-anywhere whitespace-pre-line',
        className,
      )}
    >
      {withLists(blocks).map((part, index) => {
        if (Array.isArray(part)) return <List key={index} items={part} />;
        const words = <Words runs={part.runs} />;
        if (part.kind === 'paragraph') return <p key={index}>{words}</p>;
        return part.kind === 'heading' ? (
          <Heading
            key={index}
            className="font-title mb-[0.25em] text-[1.15em] font-semibold not-first:pt-[0.3em]"
          >
            {words}
          </Heading>
        ) : (
          <blockquote key={index} className="border-amber border-l-[0.12em] pl-[0.9em]">
            {words}
          </blockquote>
        );
      })}
    </div>
  );
}
