/** Marks an English double object of the clearest shape. It is evidence about the parse, and no trait of the verb. */
export const CLEAR_DOUBLE = 'double:clear';
