import type { ElementHandler } from '../elements';

/** Gives the value of an attribute of Word's own, `val` unless another is named. */
export type ValueOf = (attribute?: string) => string | undefined;

export interface WordHandler {
  open(name: string, valueOf: ValueOf): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Takes Word's prefix, which is that of the root, off its names. Those of drawings and formulas keep theirs. */
export function withWordNames(handler: WordHandler): ElementHandler {
  let prefix: string | undefined;
  const nameOf = (name: string) => (name.startsWith(prefix!) ? name.slice(prefix!.length) : name);
  return {
    open(name, attributes) {
      prefix ??= name.slice(0, name.indexOf(':') + 1);
      handler.open(nameOf(name), (attribute = 'val') => attributes[prefix! + attribute]);
    },
    text: (text) => handler.text?.(text),
    close: (name) => handler.close?.(nameOf(name)),
  };
}
