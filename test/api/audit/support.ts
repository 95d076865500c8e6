import { everyItem } from '../cards/support.ts';

export { everyItem, proveDomain, sharedVrai } from '../cards/support.ts';

export const ofTask = (taskId, fields = {}) => ({ type: 'task.step', correlation: { taskId }, ...fields });

/** The events that the agent sent itself, oldest first. */
export async function ownEvents({ api }) {
  const entries = await everyItem(api.listMyEvents({ limit: 100 }));
  return entries.flatMap((entry) => entry.untrusted_event ?? []).reverse();
}

export const typesOf = (entries) => entries.map((entry) => (entry.event ?? entry.untrusted_event).type);
