import type { Call, Calls, HostMessage, Notices, Reply } from '../protocol';

declare function acquireVsCodeApi(): { postMessage(call: Call): void };

/** The page's end of the line to its host. */
export class Connection {
  private readonly editor = acquireVsCodeApi();
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private readonly notices = new EventTarget();
  private calls = 0;

  constructor() {
    addEventListener('message', ({ data }: MessageEvent<HostMessage>) => {
      if ('id' in data) this.waiting.get(data.id)?.(data);
      else this.announce(data);
    });
  }

  async call<Name extends keyof Calls>(name: Name, ...input: Parameters<Calls[Name]>) {
    const id = this.calls++;
    const { result, failed } = await new Promise<Reply>((resolve) => {
      this.waiting.set(id, resolve);
      this.editor.postMessage({ id, name, input });
    });
    this.waiting.delete(id);
    if (failed !== undefined) throw new Error(failed);
    return result as Awaited<ReturnType<Calls[Name]>>;
  }

  on<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): void {
    this.notices.addEventListener(name, (event) => listener((event as CustomEvent<Notices[Name]>).detail));
  }

  announce(notices: Partial<Notices>): void {
    for (const [name, detail] of Object.entries(notices)) this.notices.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
