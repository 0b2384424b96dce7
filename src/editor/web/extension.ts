import { type ExtensionContext, Uri, workspace } from 'vscode';
import { activateOn } from '../activate';
import type { Reply } from '../decoding/jobs';

export const activate = (context: ExtensionContext) =>
  activateOn(context, {
    async startWorker(extension, listener) {
      // The extension's own URI may have a scheme that only the editor can read.
      const script = await workspace.fs.readFile(Uri.joinPath(extension, 'dist', 'web', 'decoding.js'));
      const url = URL.createObjectURL(new Blob([script as BlobPart], { type: 'text/javascript' }));
      const worker = new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => listener.replied(data);
      worker.onerror = ({ message }) => listener.crashed(new Error(message));
      return {
        postMessage: (request, moved) => worker.postMessage(request, moved),
        terminate() {
          worker.terminate();
          URL.revokeObjectURL(url);
        },
      };
    },
  });
