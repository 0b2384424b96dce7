import { randomUUID } from 'node:crypto';
import { openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A file with no name: nobody else can open it, and the system takes it back however the process ends. */
export function openNameless(): number {
  const path = join(tmpdir(), `foreword-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
