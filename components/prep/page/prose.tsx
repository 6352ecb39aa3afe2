import clsx from 'clsx';
import type { Heading, Paragraph, RootContent, TableCell } from 'mdast';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { parseTree } from '@/lib/prep/markdown';
import { listIndent } from '@/lib/prep/markdown/list-indent';
import { InlineText } from './inline-text';

export type LineNode = Paragraph | Heading | TableCell;

export interface LineProps {
  node: LineNode;
  /** What goes if the line is emptied: its item, when that is all of a list's item. */
  whole: RootContent;
}

interface ProseProps {
  node: RootContent;
  whole?: RootContent;
  /** Draws each paragraph, heading and cell. */
  Line: ComponentType<LineProps>;
}

export function Prose({ node, whole = node, Line }: ProseProps): ReactNode {
  const all = (nodes: RootContent[], owner?: RootContent): ReactElement[] =>
    nodes.map((child, index) => <Prose key={index} node={child} whole={owner} Line={Line} />);
  switch (node.type) {
    case 'paragraph':
    case 'heading':
      return <Line node={node} whole={whole} />;
    case 'list': {
      const Tag = node.ordered ? 'ol' : 'ul';
      const look = node.ordered ? 'list-decimal' : 'list-disc';
      return (
        <Tag
          start={node.start ?? undefined}
          style={{ paddingLeft: listIndent(node.start) }}
          className={clsx('marker:text-faint space-y-1 pl-5', look)}
        >
          {all(node.children)}
        </Tag>
      );
    }
    case 'listItem':
      return (
        <li className={clsx('space-y-1', node.checked && 'text-soft line-through')}>
          {all(node.children, node.children.length === 1 ? node : undefined)}
        </li>
      );
    case 'blockquote':
      return (
        <blockquote className="text-soft space-y-2 border-l-2 pl-4">
          {all(node.children)}
        </blockquote>
      );
    case 'table':
      return (
        <table className="w-full text-left text-sm">
          <tbody>
            {node.children.map((row, rowIndex) => {
              const Cell = rowIndex === 0 ? 'th' : 'td';
              return (
                <tr key={rowIndex}>
                  {row.children.map((cell, index) => (
                    <Cell key={index} className="border-b py-1.5 pr-4 align-top">
                      <Line node={cell} whole={cell} />
                    </Cell>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      );
    case 'code':
      return <pre className="card text-[13px] wrap-anywhere whitespace-pre-wrap">{node.value}</pre>;
    case 'thematicBreak':
      return <hr className="my-2" />;
    default:
      return null;
  }
}

export function ReadOnlyLine({ node }: Pick<LineProps, 'node'>): ReactElement {
  return (
    <p className={clsx(node.type === 'heading' && 'font-title text-[1.1em] font-semibold')}>
      <InlineText nodes={node.children} />
    </p>
  );
}

/** A piece of Markdown that is edited as a whole, such as the words of a read-aloud. */
export function Passage({ markdown }: { markdown: string }): ReactElement {
  return (
    <div className="space-y-2.5">
      {parseTree(markdown).children.map((node, index) => (
        <Prose key={index} node={node} Line={ReadOnlyLine} />
      ))}
    </div>
  );
}
