import { listOf } from '@/lib/engine/words';
import { recordsOfKind } from '../../records';
import { hasNpcPage, type Npc } from '../../records/npc';
import type { Evidence } from '../evidence';
import type { Fault } from '../fault';
import { sentencesOf, wordsOf } from '../prose/sentences';
import { byIdentity } from '../remember';

const FEWEST_WORDS_OF_PROSE = 18;
const MOST_WORDS_IN_A_TAG = 7;
const WHOLE_SENTENCE = /^(?:he|she|they|his|her|their)\b|\b(?:is|are|was|has)\b/i;

/** Tags are short and have no verb, whether commas or stops part them. */
function isParagraph(description: string): boolean {
  const words = wordsOf(description).length;
  if (words < FEWEST_WORDS_OF_PROSE) return false;
  const tags = description.split(/[,;.·•\n]/).filter((tag) => tag.trim()).length;
  const sentences = sentencesOf(description).filter((each) => WHOLE_SENTENCE.test(each));
  return sentences.length >= 2 || words > tags * MOST_WORDS_IN_A_TAG;
}

const castOf = byIdentity(({ records, isMissing }: Evidence) => {
  const npcs = recordsOfKind(records, 'npc');
  const tied = npcs.flatMap(({ id, standing }) =>
    standing.flatMap(({ npcId }) => (isMissing(npcId) ? [] : [id, npcId])),
  );
  return { size: npcs.length, tied: new Set(tied) };
});

function lackedByPage(npc: Npc, evidence: Evidence): string[] {
  const { size, tied } = castOf(evidence);
  const has = {
    wants: npc.wants.trim() !== '',
    needs: npc.needs.trim() !== '',
    has: npc.has.trim() !== '',
    // The only NPC has nobody to stand towards.
    standing: size < 2 || tied.has(npc.id),
    description: npc.description.trim() !== '',
    mannerisms: npc.mannerisms.length > 0,
  };
  return Object.entries(has).flatMap(([field, isThere]) => (isThere ? [] : [field]));
}

export function npcFaults(npc: Npc, evidence: Evidence): Fault[] {
  const faults: Omit<Fault, 'rule'>[] = [];
  if (npc.isAntagonist && npc.grievance.trim() === '') {
    faults.push({
      part: 'grievance',
      field: ['isAntagonist'],
      why: 'An antagonist with no grievance has nothing to say when the party stops to talk.',
      fix: 'Say in one sentence what wrong they believe was done to them.',
    });
  }
  const lacks = hasNpcPage(npc) ? lackedByPage(npc, evidence) : [];
  if (lacks.length > 0) {
    faults.push({
      part: 'page',
      why: `The page has nothing under ${listOf(lacks.map((field) => `“${field}”`))}.`,
      fix: 'A few words for each will do, and save you inventing them in mid-conversation.',
    });
  }
  if (isParagraph(npc.description)) {
    faults.push({
      part: 'description',
      field: ['description'],
      why: 'The description is a paragraph, which cannot be taken in at a glance.',
      fix: 'Make it a run of tags: “tar-black nails, wet wool, a voice like a hinge”.',
    });
  }
  return faults.map((fault) => ({ ...fault, rule: 'npc-fields' }));
}
