import { CREATURE_FIELDS, idFieldsIn } from '../../id-fields';
import { parseTree, spanOf } from '../../markdown';
import { walk } from '../../markdown/tree';
import { titleOf } from '../../record-words';
import { isWritten, type PrepRecord, type WrittenRecord } from '../../records';
import type { Evidence } from '../evidence';
import { found, quoted } from '../fault';
import type { Finding } from '../finding';
import { fingerprint } from '../fingerprint';
import { byIdentity } from '../remember';
import { writtenBlocks } from '../written-blocks';

const FIX = 'Restore it from the bin, link to something else, or take the link out.';

const FIELD_WORDS: Record<string, string> = {
  creatureId: 'A creature',
  baseId: 'The creature',
  npcId: 'An NPC',
  rewardId: 'The reward',
  fightId: 'The fight',
  viaId: 'A route',
  portraitId: 'The portrait',
  mapImageId: 'The map',
};

const CUE_BEFORE = /\[!cue\][+-]?\s*$/i;
/** The app's own ids mean nothing to a GM. Anything else was typed as a name. */
const MADE_UP_ID = /^(?=.*\d)[A-Za-z0-9-]{10,}$|^[A-Za-z0-9]{12,}$/;

/** A cue's own link is left to the rule on cues. */
const linksOf = byIdentity(({ markdown }: WrittenRecord) =>
  [...walk(parseTree(markdown))]
    .filter((node) => node.type === 'recordLink')
    .map((link) => ({ ...link, span: spanOf(link) }))
    .filter(
      ({ span: { start } }) => !CUE_BEFORE.test(markdown.slice(Math.max(0, start - 12), start)),
    ),
);

function brokenInText(record: WrittenRecord, { isMissing }: Evidence): Finding[] {
  const blocks = writtenBlocks(record);
  let at = 0;
  return linksOf(record)
    .filter(({ target }) => isMissing(target))
    .map(({ target, shown, placed, span }) => {
      while (at < blocks.length - 1 && blocks[at]!.block.end <= span.start) at += 1;
      const name = shown ?? (MADE_UP_ID.test(target) ? undefined : target);
      const why = placed
        ? 'What stood here has been deleted, or was never made.'
        : 'It links to something that has been deleted, or was never made.';
      const fix = placed ? 'Restore it from the bin, or dismiss this if it is not missed.' : FIX;
      return found({ rule: 'link-broken', why, fix }, fingerprint(target), {
        recordId: record.id,
        span,
        slot: blocks[at]?.slot,
        isAtHeading: blocks[at]?.block.type === 'placed',
        where: name ? quoted(name) : placed ? 'A deleted line' : 'A link',
      });
    });
}

const fieldsOf = byIdentity((record: PrepRecord) => idFieldsIn(record));

function brokenInFields(record: PrepRecord, evidence: Evidence): Finding[] {
  // A book that comes with the rules is no record. The excerpt's own line says if its part is gone.
  if (record.kind === 'excerpt') return [];
  return fieldsOf(record)
    .filter(({ id, name }) =>
      CREATURE_FIELDS.has(name) ? evidence.isMissingCreature(id) : evidence.isMissing(id),
    )
    .map(({ id, name, field }) => {
      const why = `${FIELD_WORDS[name] ?? 'Something'} that it refers to has been deleted, or was never made.`;
      return found({ rule: 'link-broken', part: id, field, why, fix: FIX }, record.id, {
        recordId: record.id,
        where: titleOf(record, evidence.records),
      });
    });
}

export function linkFindings(record: PrepRecord, evidence: Evidence): Finding[] {
  const inText = isWritten(record) ? brokenInText(record, evidence) : [];
  return [...inText, ...brokenInFields(record, evidence)];
}
