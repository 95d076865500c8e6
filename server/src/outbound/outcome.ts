/** How one attempt to send an alert ended. */
export interface Outcome {
  /** `gone`: the receiver wants no more. `refused`: Vrai will not call the address that it has now. `failed`: anything else. */
  result: 'delivered' | 'gone' | 'refused' | 'failed';
  /** The HTTP status or the SMTP reply code, if the receiver answered. */
  status?: number;
  /** The wait that came with a 429. */
  retryAfterS?: number;
}
