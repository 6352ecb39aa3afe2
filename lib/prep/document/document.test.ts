import { Selection } from '@tiptap/pm/state';
import { Transform } from '@tiptap/pm/transform';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bringIn } from './bring-in';
import { markdownOf, NO_SOURCES, readDocument, writeDocument } from './document';
import { anyBlock, anyMarkdown, meaningOf, schema, typed } from './testing/pages';

const SLOTS = ['Purpose', 'Scenes'];
const RUNS = { seed: 4, numRuns: 100 };

const read = (markdown) => readDocument(markdown, schema, SLOTS);
const write = (doc, sources = NO_SOURCES) => markdownOf(writeDocument(doc, sources));
const docOf = (...blocks) => schema.node('doc', null, blocks);
const paragraph = (...content) => schema.node('paragraph', null, content);
const text = (words, ...marks) =>
  schema.text(
    words,
    marks.map((name) => schema.mark(name)),
  );
const meaningsIn = (doc) => doc.children.filter((node) => !node.eq(paragraph())).map(meaningOf);

describe('through the editor and back', () => {
  it('any Markdown comes back byte for byte', () => {
    fc.assert(
      fc.property(anyMarkdown, (markdown) => {
        const { doc, sources } = read(markdown);
        doc.check();
        expect(write(schema.nodeFromJSON(doc.toJSON()), sources)).toBe(markdown);
      }),
      RUNS,
    );
  });

  it('whatever the editor holds is written so that it reads back the same', () => {
    fc.assert(
      fc.property(fc.array(anyBlock, { minLength: 1, maxLength: 2 }), (blocks) => {
        const doc = docOf(...blocks);
        doc.check();
        expect(meaningsIn(read(write(doc)).doc)).toEqual(meaningsIn(doc));
      }),
      RUNS,
    );
  });

  it('any Markdown means the same when it is written afresh', () => {
    fc.assert(
      fc.property(anyMarkdown, (markdown) => {
        const { doc } = read(markdown);
        const wordsOf = (page) => page.textContent.replace(/\s/g, '');
        const again = read(write(doc)).doc;
        expect(wordsOf(again)).toBe(wordsOf(doc));
        expect(meaningsIn(read(write(again)).doc)).toEqual(meaningsIn(again));
      }),
      RUNS,
    );
  });

  it('editing one block changes only its bytes', () => {
    fc.assert(
      fc.property(anyMarkdown, fc.nat(), typed, (markdown, pick, words) => {
        const { doc, sources } = read(markdown);
        const blocks = writeDocument(doc, sources).blocks.filter(({ node }) => node.textContent);
        fc.pre(blocks.length > 0);
        const { pos, node, source } = blocks[pick % blocks.length];
        const at = Selection.findFrom(doc.resolve(pos), 1, true).from;
        const edited = new Transform(doc).insert(at, text(`new${words}`)).doc;
        const written = write(edited, sources);

        const own = sources.blocks.find((block) => block.node === node);
        expect(written.startsWith(markdown.slice(0, own.start).trimEnd())).toBe(true);
        expect(written.endsWith(markdown.slice(own.start + source.length).trimStart())).toBe(true);
        expect(meaningsIn(read(written).doc)).toHaveLength(meaningsIn(doc).length);
        expect(read(written).doc.textContent).toContain(`new${words}`.trim());
      }),
      RUNS,
    );
  });

  it('a block put in or taken out leaves the others meaning what they did', () => {
    fc.assert(
      fc.property(
        anyMarkdown,
        fc.nat(),
        fc.option(anyBlock, { freq: 2 }),
        (markdown, pick, block) => {
          const { doc, sources } = read(markdown);
          const index = pick % doc.childCount;
          const nodes = block
            ? doc.children.toSpliced(index, 0, block)
            : doc.children.with(index, paragraph());
          const kindsIn = (page) =>
            meaningsIn(page).map(([kind]) => kind.replace('slotHeading', 'heading'));
          const edited = docOf(...nodes);
          expect(kindsIn(read(write(edited, sources)).doc)).toEqual(kindsIn(edited));
        },
      ),
      RUNS,
    );
  });

  it('keeps the gaps round an edited block, and the bytes of one changed back or moved', () => {
    const markdown = '\n* one\n\n\n\nThe __old__ mill\r\n\r\nSetext\n===';
    const { doc, sources } = read(markdown);
    const [list, , heading] = doc.children;
    const edited = writeDocument(docOf(list, paragraph(text('New')), heading), sources);
    expect(markdownOf(edited)).toBe('\n* one\n\n\n\nNew\r\n\r\nSetext\n===');
    expect(markdownOf(writeDocument(doc, edited, sources))).toBe(markdown);
    expect(write(docOf(heading, list), sources)).toMatch(/^\nSetext\n===\s+\* one$/);
  });

  it('writes the space at the edge of a mark outside it, and no empty block', () => {
    const line = paragraph(text(' a'), text(' bold ', 'bold'), text('end '));
    expect(write(docOf(paragraph(), line, schema.node('heading')))).toBe('a **bold** end\n');
  });

  it('never rewrites what it has no model of', () => {
    const { doc } = read('[](empty) __link__\n\n^stray\n');
    expect(write(doc)).toBe('[](empty) __link__\n\n^stray\n');
  });
});

describe('bringIn', () => {
  function follow(from, to) {
    const { doc, sources } = read(from);
    const change = new Transform(doc);
    return { change, sources: bringIn(change, writeDocument(doc, sources), to, SLOTS) };
  }

  it('brings any page to any other', () => {
    fc.assert(
      fc.property(anyMarkdown, anyMarkdown, anyMarkdown, (shared, one, other) => {
        const to = `${other}\n\n${shared}`;
        const { change, sources } = follow(`${shared}\n\n${one}`, to);
        change.doc.check();
        expect(meaningsIn(change.doc)).toEqual(meaningsIn(read(to).doc));
        expect(write(change.doc, sources)).toBe(to);
      }),
      RUNS,
    );
  });

  it('leaves a caret by the same words, even in the block that changed', () => {
    const { change } = follow(
      'One.\n\nThe mill turns.\n',
      'First.\n\nThe old mill turns.\n\nEnd.\n',
    );
    const caret = change.mapping.map('<One.><The mill'.length);
    expect(change.doc.textBetween(caret - 4, caret + 6)).toBe('mill turns');
  });
});
