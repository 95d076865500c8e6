import Papa from 'papaparse';
import type { FleetAgent } from '../generated/schemas.ts';

const COLUMNS: Record<string, (agent: FleetAgent) => string | number | boolean | null | undefined> = {
  handle: ({ handle }) => handle,
  team: ({ team }) => team,
  liveness: ({ liveness }) => liveness,
  since: ({ since }) => since,
  last_check_in_at: ({ last_check_in_at: at }) => at,
  state: ({ state }) => state,
  score: ({ score }) => score?.value,
  card_status: ({ card }) => card?.status,
  card_revision: ({ card }) => card?.revision,
  card_listed: ({ card }) => card?.listed,
  agent_id: ({ agent_id: id }) => id,
  untrusted_description: ({ untrusted_description: text }) => text,
};

/** Wider than the library's own pattern, which misses text of several lines, leading spaces and full-width signs. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A fleet for a spreadsheet. Text that would run as a formula gets an apostrophe in front. */
export function fleetCsv(agents: FleetAgent[]): string {
  const rows = agents.map((agent) => Object.values(COLUMNS).map((cellOf) => cellOf(agent)));
  return `${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(COLUMNS), ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
