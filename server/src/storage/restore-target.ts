/** The database that a restore replaces. Nothing in it changes before `replace`. */
export interface RestoreTarget {
  /** A private folder to work in. */
  staging: string;
  schema?: string;
  /** A data folder with the present data. Throws if that cannot be had. */
  presentData(): Promise<string>;
  /** Puts the data of the folder `restored` into service, and says where the present data is kept, if there was any. */
  replace(restored: string, keepIn: string): Promise<string | null>;
  close?(): Promise<void>;
}
