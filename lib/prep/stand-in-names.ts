export const FIRST_NIGHT = 'The first night';

const STAND_IN = /^(?:(?:Session|Level|Section) \d+|New (?:site|room|table))$/;

/** A name that the app gave, which typing should replace and not add to. */
export function isStandIn(name: string): boolean {
  return name === FIRST_NIGHT || STAND_IN.test(name);
}
