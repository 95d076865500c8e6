/** A reason not to start that the person running the server can fix. It is shown without a stack. */
export class StartError extends Error {}
