/** What a rule set draws of its own prep records. */
export interface PrepPanels {
  records?: unknown;
}
