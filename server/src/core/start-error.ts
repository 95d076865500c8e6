/** Why the server or one of its commands cannot start, for the person running it to fix. It is shown without a stack. */
export class StartError extends Error {}
