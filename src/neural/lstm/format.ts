/** A network file is a model file's container with sections of its own. docs/network.md lists them. */

/** The first section, as JSON, is a network's shape with these two fields beside it. */
export const KIND = 'network';
export const VERSION = 1;

/** No token holds a line end. */
export const TOKEN_SEPARATOR = '\n';

/** The matrices in the order of their sections. */
export const MATRICES = ['embeddings', 'pairEmbeddings', 'gates', 'projection'] as const;
