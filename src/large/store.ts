/** A store is a folder that holds at most one installed model, and what has been downloaded of the next. */
export const MODEL_FILE = 'model.fwl';
