/** Folders that hold other people's text. */
const DEPENDENCY_FOLDERS: readonly string[] = [
  'node_modules',
  'bower_components',
  'jspm_packages',
  'vendor',
  'venv',
  'site-packages',
  '__pycache__',
  'Pods',
];

// Word keeps a lock file beside an open document, and macOS adds a folder of metadata to the archives that it makes.
const isHidden = (name: string): boolean => /^(\.(?!\.?$)|~\$|__MACOSX$)/.test(name);

/** Whether a path below a folder is hidden or part of a dependency. The folder's own path must not be included. */
export const isLeftOut = (relativePath: string): boolean =>
  relativePath.split(/[\\/]/).some((name) => isHidden(name) || DEPENDENCY_FOLDERS.includes(name));
