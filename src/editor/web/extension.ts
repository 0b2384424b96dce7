import { type ExtensionContext, Uri, workspace } from 'vscode';
import { activateOn } from '../activate';

export const activate = (context: ExtensionContext) =>
  activateOn(context, {
    async startWorker(died) {
      // The extension's own URI may have a scheme that only the editor can read.
      const script = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist', 'web', 'engine.js'));
      const url = URL.createObjectURL(new Blob([script as BlobPart], { type: 'text/javascript' }));
      const worker = new Worker(url);
      worker.onerror = ({ message }) => died(new Error(message));
      return {
        post: (message) => worker.postMessage(message),
        on: (listener) => (worker.onmessage = ({ data }) => listener(data)),
        terminate() {
          worker.terminate();
          URL.revokeObjectURL(url);
        },
      };
    },
  });
