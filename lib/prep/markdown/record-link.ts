// Teaches the Markdown parser `[[id]]` and `[[id|shown text]]`. It is done in the tokenizer, since
// only there can a link be told from the same characters escaped.
import type { Node } from 'mdast';
import type { Extension, Options } from 'mdast-util-from-markdown';

export interface RecordLink extends Node {
  type: 'recordLink';
  target: string;
  /** Null shows the record's own name. */
  shown: string | null;
  /** Written with a leading `!`, which places the record when it stands alone. */
  placed: boolean;
}

declare module 'mdast' {
  interface PhrasingContentMap {
    recordLink: RecordLink;
  }
  interface RootContentMap {
    recordLink: RecordLink;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    recordLink: 'recordLink';
  }
}

type Syntax = NonNullable<Options['extensions']>[number];
type Construct = Exclude<NonNullable<Syntax['text']>[string], unknown[] | undefined>;
type State = ReturnType<Construct['tokenize']>;

const BANG = '!'.charCodeAt(0);
const OPEN = '['.charCodeAt(0);
const CLOSE = ']'.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);

/** The tokenizer gives null for the end of the text, and codes below -2 for line endings. */
function endsLine(code: number | null): boolean {
  return code === null || code < -2;
}

const construct: Construct = {
  name: 'recordLink',
  tokenize(effects, ok, nok) {
    const take = (code: number | null, next: State): State => {
      effects.consume(code);
      return next;
    };
    const lastClose: State = (code) => {
      if (code !== CLOSE) return nok(code);
      effects.consume(code);
      effects.exit('recordLink');
      return ok;
    };
    const escaped: State = (code) => (endsLine(code) ? nok(code) : take(code, inside));
    const inside: State = (code) => {
      if (endsLine(code) || code === OPEN) return nok(code);
      if (code === CLOSE) return take(code, lastClose);
      return take(code, code === BACKSLASH ? escaped : inside);
    };
    const first: State = (code) => (code === CLOSE ? nok(code) : inside(code));
    const secondOpen: State = (code) => (code === OPEN ? take(code, first) : nok(code));
    const firstOpen: State = (code) => (code === OPEN ? take(code, secondOpen) : nok(code));
    return (code) => {
      effects.enter('recordLink');
      return code === BANG ? take(code, firstOpen) : firstOpen(code);
    };
  },
};

export const recordLinkSyntax: Syntax = { text: { [BANG]: construct, [OPEN]: construct } };

function readLink(source: string): RecordLink {
  const placed = source.startsWith('!');
  const inner = source.slice(placed ? 3 : 2, -2);
  // In a table the bar is itself escaped.
  const bar = /\\?\|/.exec(inner);
  const target = (bar ? inner.slice(0, bar.index) : inner).trim();
  const shown = bar ? inner.slice(bar.index + bar[0].length).replace(/\\([\\[\]|])/g, '$1') : '';
  return { type: 'recordLink', target, shown: shown || null, placed };
}

export const recordLinkFromMarkdown: Extension = {
  enter: {
    recordLink(token) {
      this.enter(readLink(this.sliceSerialize(token)), token);
    },
  },
  exit: {
    recordLink(token) {
      this.exit(token);
    },
  },
};

export function writeRecordLink({ target, shown, placed }: RecordLink): string {
  const words = shown === null ? '' : `|${shown.replace(/[\\[\]|]/g, '\\$&')}`;
  return `${placed ? '!' : ''}[[${target}${words}]]`;
}

/** The paragraph that places a record in a page. */
export function placement(id: string): string {
  return `![[${id}]]`;
}
