import { createContext } from 'preact';

/** The server's time, in seconds. */
export const Now = createContext(0);
