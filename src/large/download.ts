// The only code in Foreword that uses the network.
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileError } from '../disk/file-error';

/** The waits before each new try. A try that brings any bytes starts them again. */
const RETRY_WAITS_MS = [250, 1000, 3000];
/** A connection that brings nothing for so long counts as broken. */
const SILENCE_MS = 60_000;
const PARTIAL_CONTENT = 206;

/** A failure that another try would not mend. */
class Refusal extends Error {}

/** The variable is the one that Hugging Face's own tools read for a mirror. */
export const hubAddress = (): string => (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');

/** Yields a file's bytes from an offset on. The editor routes `fetch` through its proxy. */
async function* bytesFrom(url: string, offset: number, signal: AbortSignal | undefined): AsyncGenerator<Uint8Array> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('the server stopped answering')), SILENCE_MS);
  try {
    const { ok, status, body } = await fetch(url, {
      headers: offset > 0 ? { range: `bytes=${offset}-` } : {},
      signal: AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]),
    });
    const mayPass = status >= 500 || status === 429;
    if (!ok || !body) throw new (mayPass ? Error : Refusal)(`the server answered with status ${status}`);
    // A server or a proxy may send the whole file in spite of the range.
    let skipped = status === PARTIAL_CONTENT ? 0 : offset;
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
      timer.refresh();
      if (chunk.length > skipped) yield chunk.subarray(skipped);
      skipped = Math.max(0, skipped - chunk.length);
    }
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}

async function* resumed(url: string, offset: number, bytes: number, signal: AbortSignal | undefined) {
  for (let tries = 0; offset < bytes; tries++) {
    try {
      for await (const chunk of bytesFrom(url, offset, signal)) {
        yield chunk;
        tries = 0;
        if ((offset += chunk.length) >= bytes) return;
      }
      throw new Error('the file ended early');
    } catch (error) {
      signal?.throwIfAborted();
      const { message } = ((error as Error).cause ?? error) as Error;
      if (error instanceof Refusal) throw new Error(`${url}: ${message}`, { cause: error });
      if (tries === RETRY_WAITS_MS.length) {
        const advice = 'Check the connection and install again; the download carries on where it stopped.';
        throw new Error(`${new URL(url).host} could not be reached (${message || 'no answer'}). ${advice}`, {
          cause: error,
        });
      }
      await sleep(RETRY_WAITS_MS[tries], undefined, { signal });
    }
  }
}

/** Adds to a file until it has so many bytes, so a download that was broken off carries on. */
export async function download(
  url: string,
  path: string,
  bytes: number,
  { has, signal }: { readonly has: (bytes: number) => void; readonly signal: AbortSignal | undefined },
): Promise<void> {
  const naming = (error: unknown) => Promise.reject(fileError(path, error));
  const file = await open(path, 'a').catch(naming);
  try {
    let { size } = await file.stat();
    has(size);
    for await (const chunk of resumed(url, size, bytes, signal)) {
      await file.appendFile(chunk).catch(naming);
      has((size += chunk.length));
    }
  } finally {
    await file.close();
  }
}
