/** The small texts that an agent keeps, by name. */
export interface Notes {
  read(name: string): Promise<string | undefined>;
  save(name: string, text: string, options?: { durable: boolean }): Promise<void>;
  remove(name: string): Promise<void>;
  names(): Promise<string[]>;
}

/** For an agent that has no folder. */
export function notesInMemory(): Notes {
  const texts = new Map<string, string>();
  return {
    read: async (name) => texts.get(name),
    save: async (name, text) => void texts.set(name, text),
    remove: async (name) => void texts.delete(name),
    names: async () => [...texts.keys()],
  };
}
