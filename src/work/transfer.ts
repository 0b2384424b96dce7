/** Smaller buffers are copied: Node may share them with others in a pool. */
const SMALLEST_MOVED = 1 << 17;

/** The buffers in a message that are worth moving to the other thread. */
export function movableBuffers(message: unknown, found = new Set<ArrayBuffer>()): ArrayBuffer[] {
  if (ArrayBuffer.isView(message)) {
    if (message.byteLength >= SMALLEST_MOVED) found.add(message.buffer as ArrayBuffer);
  } else if (typeof message === 'object' && message) {
    for (const value of Object.values(message)) if (typeof value === 'object') movableBuffers(value, found);
  }
  return [...found];
}
