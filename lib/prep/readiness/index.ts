export { findingsOfCampaign, findingsOfLoneRecord } from './campaign-findings';
export type { Evidence } from './evidence';
export { RULE_TITLES, type Finding, type Rule } from './finding';
export { PassageIndex } from './passage-index';
export { pageFromPlainMarkdown } from './plain-markdown';
export { judgeBy, recordsOfNight } from './report';
