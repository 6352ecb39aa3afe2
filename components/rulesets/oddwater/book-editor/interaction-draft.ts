import { newRecordId } from '@/lib/client/prep/new-record-id';
import { capitalised } from '@/lib/engine/words';
import { isSame } from '@/lib/prep/change';
import {
  FORMS_OF_KIND,
  interactionSchema,
  type Interaction,
  type Kind,
} from '@/lib/rulesets/oddwater/atlas/interaction';
import {
  challengeSchema,
  prizeSchema,
  type Challenge,
  type Winnings,
} from '@/lib/rulesets/oddwater/challenges/challenge';
import { bodyOf, draftOf, inForm, placeOf } from '../challenges/editor/draft';
import type { Form } from '../challenges/words';

/** An interaction as it is being typed. It has a challenge ready, whatever its kind. */
export interface InteractionDraft extends Interaction {
  challenge: Challenge;
  /** An event's: whether its challenge decides it. */
  isRolled: boolean;
  /** The form that its challenge had under each kind that it has been. */
  forms: Partial<Record<Kind, Form>>;
  isNew: boolean;
}

export interface InteractionDraftProps {
  draft: InteractionDraft;
  onChange(changes: Partial<InteractionDraft>): void;
}

const NO_PRIZE = prizeSchema.parse({});
const NO_CHALLENGE = challengeSchema.parse({ form: 'chest' });

export function draftFrom(interaction: Interaction): InteractionDraft {
  const challenge = draftOf(interaction.challenge ?? undefined);
  return {
    ...interaction,
    challenge,
    isRolled: interaction.challenge !== null,
    forms: {},
    isNew: false,
  };
}

export function isDecided({ kind, isRolled }: InteractionDraft): boolean {
  return kind === 'event' ? isRolled : FORMS_OF_KIND[kind] !== undefined;
}

/** A prize goes with the interaction to wherever its new kind keeps one, unless one is there. */
function carryingPrize(before: InteractionDraft, after: InteractionDraft): InteractionDraft {
  if (isDecided(before) === isDecided(after)) return after;
  const { prize, challenge } = after;
  const isEmpty = (winnings: Winnings): boolean => isSame(winnings, NO_PRIZE);
  if (isDecided(after) && isEmpty(challenge.prize)) {
    return { ...after, prize: NO_PRIZE, challenge: { ...challenge, prize } };
  }
  if (!isDecided(after) && isEmpty(prize)) {
    return { ...after, prize: challenge.prize, challenge: { ...challenge, prize } };
  }
  return after;
}

/** Null leaves an event to be told, with no roll. */
export function decidedBy(draft: InteractionDraft, form: Form | null): InteractionDraft {
  const challenge = form ? inForm(draft.challenge, form, draft.isNew) : draft.challenge;
  return carryingPrize(draft, { ...draft, challenge, isRolled: form !== null });
}

export function asKind(draft: InteractionDraft, kind: Kind): InteractionDraft {
  const { form } = draft.challenge;
  const forms = isDecided(draft) ? { ...draft.forms, [draft.kind]: form } : draft.forms;
  const fitting = FORMS_OF_KIND[kind] ?? [form];
  const next = forms[kind] ?? (fitting.includes(form) ? form : (fitting[0] ?? form));
  const challenge = inForm(draft.challenge, next, draft.isNew);
  // An event keeps a challenge that has been written, since one that is told has nowhere to store it.
  const isRolled = draft.isRolled || isDecided(draft);
  return carryingPrize(draft, { ...draft, kind, challenge, forms, isRolled });
}

export function blankDraft(kind: Kind): InteractionDraft {
  const blank = interactionSchema.parse({ id: newRecordId(), name: '?', kind: 'travel' });
  const draft = { ...draftFrom(blank), name: '', required: kind === 'combat', isNew: true };
  return asKind(draft, kind);
}

/** As much of a challenge that is out of sight as can be stored, for a change of mind. */
function setAside(challenge: Challenge): Challenge | null {
  const asChest = bodyOf({ ...challenge, form: 'chest' });
  const kept =
    challengeSchema.safeParse(bodyOf(challenge)).data ?? challengeSchema.safeParse(asChest).data;
  return kept && !isSame(kept, NO_CHALLENGE) ? kept : null;
}

/** What to save. A fault in a field that its kind does not show must not stop the save. */
export function interactionOf(draft: InteractionDraft): Record<string, unknown> {
  const { isRolled, forms, isNew, challenge, ...fields } = draft;
  const { kind } = draft;
  const isPaidInWords =
    kind === 'conversation' || kind === 'discovery' || (kind === 'event' && !isRolled);
  const unused = kind === 'event' ? null : setAside(challenge);
  const interaction: Record<string, unknown> = {
    ...fields,
    challenge: isDecided(draft) ? bodyOf(challenge) : unused,
  };
  const shown = {
    rule: kind === 'combat',
    victory: kind === 'combat',
    prize: isPaidInWords,
    restoresPercent: kind === 'camp',
    requirements: kind === 'passage',
  };
  for (const field of Object.keys(shown) as (keyof typeof shown)[]) {
    const isSound = interactionSchema.shape[field].safeParse(draft[field]).success;
    if (!shown[field] && !isSound) delete interaction[field];
  }
  return interaction;
}

const PLACES = new Map<unknown, string>([
  ['text', 'The text'],
  ['story', 'The story'],
  ['rule', 'Special rule'],
  ['victory', 'When it is won'],
  ['after', 'Comes after'],
  ['roster', 'Creatures'],
]);

/** Which part of the form a fault is in, where its message does not say. */
export function placeIn({ challenge }: InteractionDraft, path: readonly PropertyKey[]): string {
  return PLACES.get(path[0]) ?? capitalised(placeOf(challenge.form, path));
}
