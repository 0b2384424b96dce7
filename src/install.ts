import { join } from 'node:path';

/** A file that ships with Foreword. This module sits one folder below the root, in src/ and bundled into dist/ alike. */
export const installedPath = (...parts: string[]): string => join(__dirname, '..', ...parts);
