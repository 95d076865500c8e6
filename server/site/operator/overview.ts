import type { Module, Overview, Vrai } from '@vrai/sdk';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { unless } from '../lib/errors.ts';

/** `reported` is the number of agents in the queue of reports. */
type ConsoleOverview = Overview & { reported: number };

export const OverviewContext = createContext<ConsoleOverview | null>(null);

export const useOverview = (): ConsoleOverview => useContext(OverviewContext) as ConsoleOverview;

export const useIsOpen = (module: Module): boolean => useOverview().modules.includes(module);

export async function readOverview(api: Vrai): Promise<ConsoleOverview> {
  const overview = await api.getOverview();
  const hasReports = overview.modules.includes('shield');
  const reports = hasReports ? await unless(api.listReports({ limit: 1 }), 'module_not_active') : null;
  return { ...overview, reported: reports?.total ?? 0 };
}
