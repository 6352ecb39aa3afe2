import type * as z from 'zod';

/** A schema's own full sentence is passed on. Zod's stock phrases need the field named. */
export function describeIssue(issue: z.core.$ZodIssue | undefined): string {
  if (!issue) return 'That request could not be understood.';
  if (/[.?!]$/.test(issue.message)) return issue.message;
  const subject = issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'That request';
  const reason = issue.message
    .replace(/^Invalid input: /, '')
    .replace(/^./, (c) => c.toLowerCase());
  return `${subject} is not valid (${reason}).`;
}
