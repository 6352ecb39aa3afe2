import type { Fields } from '@/lib/engine/fields';

const MOST_CAUSES = 6;
const CODE = /^[A-Za-z0-9_]{1,40}$/;

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

/** An error and whatever lies beneath it, outermost first. */
export function withCauses(error: unknown): Fields[] {
  const chain: Fields[] = [];
  let link = error;
  while (typeof link === 'object' && link !== null && chain.length < MOST_CAUSES) {
    const fields = fieldsOf(link);
    chain.push(fields);
    link = fields.cause ?? fieldsOf(fields.meta).driverAdapterError ?? fieldsOf(fields.errors)[0];
  }
  return chain;
}

/** What Node, Prisma and the database each call a fault: ENOSPC, P1001, 53100. */
export function codesOf(error: unknown): string[] {
  const codes = withCauses(error).flatMap(({ code, originalCode, kind, syscall, meta }) => [
    code,
    kind,
    originalCode,
    syscall,
    fieldsOf(meta).modelName,
  ]);
  const isCode = (code: unknown): code is string => typeof code === 'string' && CODE.test(code);
  return [...new Set(codes.filter(isCode))];
}
