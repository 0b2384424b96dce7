import type { Call, Calls, HostMessage, Notices, Reply } from '../protocol';

declare function acquireVsCodeApi(): {
  postMessage(call: Call): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
};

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

  /** Keeps a value through a reload. The editor writes it to disk, so it must hold none of the writer's text. */
  remember(key: string, value: unknown): void {
    this.editor.setState({ ...this.editor.getState(), [key]: value });
  }

  recall<Value>(key: string): Value | undefined {
    return this.editor.getState()?.[key] as Value | undefined;
  }

  on<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): void {
    this.notices.addEventListener(name, (event) => listener((event as CustomEvent<Notices[Name]>).detail));
  }

  announce(notices: Partial<Notices>): void {
    for (const [name, detail] of Object.entries(notices)) this.notices.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
