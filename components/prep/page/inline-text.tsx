'use client';

import type { PhrasingContent } from 'mdast';
import { use, type ReactElement, type ReactNode } from 'react';
import { DiceText } from '@/components/table/rollable';
import { textOfNode } from '@/lib/prep/markdown';
import { SAFE_ADDRESS } from '@/lib/prep/markdown/safe-address';
import { namesIn } from '@/lib/prep/session-prep';
import { PageContext } from './page-context';
import { RecordName } from './record-name';

const TAGS = { emphasis: 'em', strong: 'strong', delete: 's' } as const;

function Inline({ node }: { node: PhrasingContent }): ReactNode {
  const prep = use(PageContext)?.prep;
  switch (node.type) {
    case 'text':
      return <DiceText text={node.value} label={prep?.session.name ?? 'Prep'} />;
    case 'emphasis':
    case 'strong':
    case 'delete': {
      const Tag = TAGS[node.type];
      return (
        <Tag>
          <InlineText nodes={node.children} />
        </Tag>
      );
    }
    case 'link': {
      const words = textOfNode(
        { type: 'paragraph', children: node.children },
        prep && namesIn(prep.records),
      );
      if (!SAFE_ADDRESS.test(node.url)) return words;
      return (
        <a
          href={node.url}
          target="_blank"
          rel="noreferrer"
          className="underline underline-offset-4"
        >
          {words}
        </a>
      );
    }
    case 'recordLink':
      return <RecordName target={node.target} shown={node.shown} />;
    // Fetching it would tell another host that this page is open.
    case 'image':
      return <span className="text-soft italic">{node.alt || 'image'}</span>;
    case 'inlineCode':
      return <code className="bg-raised rounded px-1 text-[0.9em]">{node.value}</code>;
    case 'break':
      return <br />;
    default:
      return null;
  }
}

export function InlineText({ nodes }: { nodes: readonly PhrasingContent[] }): ReactElement[] {
  return nodes.map((node, index) => <Inline key={index} node={node} />);
}
