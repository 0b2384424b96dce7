import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '..', '..', '..');

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.eol': '\n',
  'scm.autoReveal': false,
  'security.workspace.trust.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
};

/** Stands in for the extensions that teach the editor these languages. */
const LANGUAGES = {
  name: 'languages',
  publisher: 'test',
  version: '1.0.0',
  engines: { vscode: '*' },
  contributes: {
    languages: [
      { id: 'mdx', extensions: ['.mdx'] },
      { id: 'quarto', extensions: ['.qmd'] },
      { id: 'rmd', extensions: ['.rmd'] },
    ],
  },
};

export function write(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A throwaway home for an editor: its settings, its extensions and an empty workspace folder. */
export class Profile {
  readonly home = realpathSync.native(mkdtempSync(join(tmpdir(), 'fw-')));
  readonly folder = join(this.home, 'notes');
  readonly data = join(this.home, 'data');
  readonly extensions = join(this.home, 'extensions');
  readonly settingsFile = join(this.data, 'User', 'settings.json');
  readonly arguments = ['--user-data-dir', this.data, '--extensions-dir', this.extensions];

  constructor(settings: object = {}) {
    mkdirSync(this.folder);
    write(join(this.extensions, 'test.languages-1.0.0', 'package.json'), JSON.stringify(LANGUAGES));
    this.configure(settings);
    this.configureWorkspace({});
  }

  /** Replaces the user's settings, from the next start on. */
  configure(settings: object): void {
    write(this.settingsFile, JSON.stringify({ ...QUIET, ...settings }));
  }

  /** Replaces the workspace's settings, which a running editor notices. */
  configureWorkspace(settings: object): void {
    write(join(this.folder, '.vscode', 'settings.json'), JSON.stringify(settings));
  }

  settings(): string {
    return readFileSync(this.settingsFile, 'utf8');
  }

  remove(): void {
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
