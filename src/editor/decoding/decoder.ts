import type { Uri } from 'vscode';
import { pace } from '../pace';
import type { DecodingWorker, Platform } from '../platform';
import type { Jobs, Reply } from './jobs';
import { movableBuffers } from '../../work/transfer';

/** An idle worker is ended, which gives back all that decoding allocated. */
const IDLE_MS = 5000;

const COPIED_AT_ONCE = 1 << 20;

/** Bytes are copied before they are moved, since a virtual file system may hand out its own buffer. */
async function copyOf(bytes: Uint8Array): Promise<Uint8Array> {
  const copy = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at += COPIED_AT_ONCE) {
    await pace();
    copy.set(bytes.subarray(at, at + COPIED_AT_ONCE), at);
  }
  return copy;
}

/** Runs jobs in a worker that lives only while there are some. */
export class Decoder {
  private worker: Promise<DecodingWorker> | undefined;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private requests = 0;
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly extension: Uri,
  ) {}

  async run<Job extends keyof Jobs>(job: Job, ...given: Parameters<Jobs[Job]>) {
    clearTimeout(this.idle);
    const id = this.requests++;
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.set(id, resolve);
      (this.worker ??= this.start())
        .then(async (worker) => {
          const input: unknown[] = [];
          for (const part of given) input.push(ArrayBuffer.isView(part) ? await copyOf(part) : part);
          worker.postMessage({ id, job, input }, movableBuffers(input));
        })
        .catch((error: Error) => this.stop(error.message));
    });
    if ('cause' in reply) throw new Error(reply.cause);
    return reply.output as Awaited<ReturnType<Jobs[Job]>>;
  }

  dispose(): void {
    this.stop('Foreword was stopped');
  }

  private async start(): Promise<DecodingWorker> {
    return this.platform.startWorker(this.extension, {
      replied: (reply) => {
        this.waiting.get(reply.id)?.(reply);
        this.waiting.delete(reply.id);
        if (this.waiting.size === 0) this.idle = setTimeout(() => this.dispose(), IDLE_MS);
      },
      crashed: (error) => this.stop(error.message),
    });
  }

  private stop(cause: string): void {
    clearTimeout(this.idle);
    void Promise.allSettled([this.worker?.then((worker) => worker.terminate())]);
    this.worker = undefined;
    for (const [id, resolve] of this.waiting) resolve({ id, cause });
    this.waiting.clear();
  }
}
