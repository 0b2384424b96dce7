/** A pack's private.json. */
export type PrivateData = object;
