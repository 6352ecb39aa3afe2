import { describeIssue } from '@/lib/formats/describe-issue';
import {
  importRequestSchema,
  MAX_IMPORT_BYTES,
  type CheckedImportRequest,
} from '@/lib/formats/import-request';
import { checkStorable, parseJson } from '../http/check-input';
import { readBytes } from '../http/read-bytes';
import { RequestError } from '../http/request-error';

/** Unlike a route's usual reading it does not walk the records, which would hold up the server. */
export async function readImportRequest(request: Request): Promise<CheckedImportRequest> {
  const json = parseJson(await readBytes(request, MAX_IMPORT_BYTES, 'An import'));
  const { data, error } = importRequestSchema.safeParse(json);
  if (error) throw new RequestError(400, describeIssue(error.issues[0]));
  checkStorable({ heroes: data.heroes });
  return data;
}
