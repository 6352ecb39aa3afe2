// Prose with no dice buttons or cards. It subscribes to nothing, so a whole key of it stays cheap.
import type { PhrasingContent, RootContent } from 'mdast';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { Prose, type LineProps } from '@/components/prep/page/prose';
import { parseTree } from '@/lib/prep/markdown';
import type { LinkWords } from '@/lib/prep/markdown/read-aloud';
import { NO_NAMES, ownText } from '@/lib/prep/markdown/plain-text';

export const StillLinks = createContext<LinkWords>((_id, shown) => shown ?? '');

const TAGS = { emphasis: 'em', strong: 'strong', delete: 's', link: 'span' } as const;

function still(nodes: readonly PhrasingContent[], wordsOf: LinkWords): ReactNode[] {
  return nodes.map((node, index) => {
    if (node.type === 'recordLink') return wordsOf(node.target, node.shown);
    if (node.type === 'break') return <br key={index} />;
    if (!('children' in node) || node.type === 'linkReference') return ownText(node, NO_NAMES);
    const Tag = TAGS[node.type];
    return <Tag key={index}>{still(node.children, wordsOf)}</Tag>;
  });
}

function StillLine({ node }: LineProps): ReactElement {
  const words = still(node.children, use(StillLinks));
  return <p className={node.type === 'heading' ? 'font-semibold' : undefined}>{words}</p>;
}

export function StillBlock({ node }: { node: RootContent }): ReactElement {
  return <Prose node={node} Line={StillLine} />;
}

export function StillPassage({ markdown }: { markdown: string }): ReactElement[] {
  return parseTree(markdown).children.map((node, index) => <StillBlock key={index} node={node} />);
}
