const PAGE = 0x10000;
const CACHE_LINE = 64;

/** WebAssembly kernels, and the memory that they work in. An array's address there is its `byteOffset`. */
export class Arena<Kernels> {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used = 0;

  /** The memory never grows, since that would detach every array. Pages that are not touched cost nothing. */
  constructor(code: Uint8Array, bytes: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) + 1 });
    const module = new WebAssembly.Module(code as BufferSource);
    this.kernels = new WebAssembly.Instance(module, { env: { memory } }).exports as Kernels;
    this.buffer = memory.buffer;
  }

  floats(length: number): Float32Array {
    return new Float32Array(this.buffer, this.reserve(length * Float32Array.BYTES_PER_ELEMENT), length);
  }

  integers(length: number): Int32Array {
    return new Int32Array(this.buffer, this.reserve(length * Int32Array.BYTES_PER_ELEMENT), length);
  }

  bytes(length: number): Int8Array {
    return new Int8Array(this.buffer, this.reserve(length), length);
  }

  private reserve(bytes: number): number {
    const address = this.used;
    this.used += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    return address;
  }
}
