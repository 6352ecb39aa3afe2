import { needsAttackRoll, type Action } from '../action';
import { STATUS_KINDS } from '../statuses';
import type { Column } from './sheet';

/** The figures that any action has. `at` leads from a row to its action. */
export function actionColumns(at = ''): { blow: Column[]; status: Column[] } {
  const blow: Column[] = [
    {
      label: 'Dice',
      field: `${at}dice`,
      kind: 'dice',
      hint: 'What it rolls. A damage bonus is added on top, except for a supply.',
      synonyms: ['die', 'damage', 'dmg', 'damage dice', 'healing'],
      blank: 'own die',
    },
    {
      label: 'Accuracy',
      field: `${at}accuracy`,
      kind: 'signed',
      hint: 'Added to its user’s Attack.',
      synonyms: ['acc'],
    },
    {
      label: 'Element',
      field: `${at}element`,
      kind: 'element',
      hint: 'What weaknesses and resistances are tried against.',
      synonyms: ['damage type'],
      blank: 'none',
    },
  ];
  const status: Column[] = [
    {
      label: 'Status chance',
      field: `${at}status.chance`,
      kind: 'percent',
      hint: 'How likely its status is to take hold, at Basic.',
      synonyms: ['chance'],
    },
    {
      label: 'Resisted chance',
      field: `${at}status.resistedChance`,
      kind: 'percent',
      hint: 'The chance of Frozen against someone who resists frost.',
      synonyms: ['resisted'],
      blank: 'half',
    },
    {
      label: 'Status turns',
      field: `${at}status.turns`,
      kind: 'number',
      hint: 'How long its status lasts, if not as long as that status usually does.',
      synonyms: ['turns', 'duration'],
      blank: 'usual',
    },
  ];
  return { blow, status };
}

/** The fields that would do nothing for this action. */
export function idleFields(action: Action, at = ''): string[] {
  const { effect, status } = action;
  const isIdle = {
    dice: effect === 'none',
    accuracy: !needsAttackRoll(action),
    element: effect !== 'damage',
    fractionPercent: effect !== 'damage',
    'status.resistedChance': status?.name !== 'Frozen',
    'status.turns': status !== null && STATUS_KINDS[status.name] === 'stance',
  };
  return Object.entries(isIdle).flatMap(([field, idle]) => (idle ? at + field : []));
}
