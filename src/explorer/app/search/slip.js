/** A pattern that makes no sense for these states, and so must not look like one that matches none. */
export class Slip extends Error {}
