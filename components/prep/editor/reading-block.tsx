import type { RootContent } from 'mdast';
import type { ReactElement } from 'react';
import { parseTree } from '@/lib/prep/markdown';
import { InlineText } from '../page/inline-text';
import { Prose, type LineProps } from '../page/prose';

const HEADINGS = ['h2', 'h2', 'h3', 'h4', 'h5', 'h6'] as const;

function Line({ node }: LineProps): ReactElement {
  const Tag = node.type === 'heading' ? HEADINGS[node.depth - 1]! : 'p';
  return (
    <Tag>
      <InlineText nodes={node.children} />
    </Tag>
  );
}

/** Prose in the same elements as the editor uses, so that one style sheet sets both. */
export function ReadingBlock({ node }: { node: RootContent }): ReactElement {
  return <Prose node={node} Line={Line} />;
}

export function ReadingPassage({ markdown }: { markdown: string }): ReactElement[] {
  return parseTree(markdown).children.map((node, index) => (
    <ReadingBlock key={index} node={node} />
  ));
}
