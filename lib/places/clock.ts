export const TURN_MINUTES = 10;
export const DAY_MINUTES = 24 * 60;

/** In minutes. */
export const SPANS = { turn: TURN_MINUTES, hour: 60, day: DAY_MINUTES, week: 7 * DAY_MINUTES };

export type Span = keyof typeof SPANS;

export interface TimeOfDay {
  /** From 1. */
  day: number;
  hour: number;
  minute: number;
}

export function timeAt(minutes: number): TimeOfDay {
  return {
    day: Math.floor(minutes / DAY_MINUTES) + 1,
    hour: Math.floor((minutes % DAY_MINUTES) / 60),
    minute: minutes % 60,
  };
}

export function minutesAt({ day, hour, minute }: TimeOfDay): number {
  return (day - 1) * DAY_MINUTES + hour * 60 + minute;
}

/** "14:20". */
export function hourWords(minutes: number): string {
  const { hour, minute } = timeAt(minutes);
  const twoFigures = (figure: number): string => String(figure).padStart(2, '0');
  return `${twoFigures(hour)}:${twoFigures(minute)}`;
}

/** "Day 3, 14:20". */
export function clockWords(minutes: number): string {
  return `Day ${timeAt(minutes).day}, ${hourWords(minutes)}`;
}
