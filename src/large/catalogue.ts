import listed from '../../models/large.json';
import type { Shape } from '../neural/transformer/shape';

export interface PinnedFile {
  readonly bytes: number;
  readonly sha256: string;
}

/** What is needed to run a large model. */
export interface LargeModelCard {
  readonly name: string;
  readonly languages: readonly string[];
  /** The bytes of memory that it takes. */
  readonly memory: number;
  readonly shape: Shape;
}

/** A pretrained model as its publisher has it, down to the byte. */
export interface PublishedModel extends LargeModelCard {
  readonly repository: string;
  readonly revision: string;
  readonly licence: string;
  readonly summary: string;
  readonly weights: PinnedFile;
  readonly tokenizer: PinnedFile;
}

/** The first is the default. */
export const CATALOGUE: readonly PublishedModel[] = listed;

/** The publisher's name for each file. Both are data, and nothing in them is ever run. */
export const FILE_NAMES = { weights: 'model.safetensors', tokenizer: 'tokenizer.json' } as const;
export type Part = keyof typeof FILE_NAMES;
export const PARTS = Object.keys(FILE_NAMES) as Part[];

export const downloadBytesOf = ({ weights, tokenizer }: PublishedModel): number => weights.bytes + tokenizer.bytes;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
