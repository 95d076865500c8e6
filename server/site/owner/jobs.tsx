import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../components/dialog.tsx';
import { Button } from '../components/form.tsx';
import { JobsTable } from '../components/jobs-table.tsx';
import { client } from '../lib/client.ts';
import { useOwner } from './context.ts';

/** Only a read, so its dialog asks for no strong proof. */
export function JobsButton({ id, handle }: { id: string; handle: string }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (!useOwner().service.modules.includes('ratings')) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Jobs</Button>
      {isOpen && (
        <Dialog title={`Jobs of ${handle}`} onClose={() => setOpen(false)}>
          <JobsTable agentId={id} list={(query) => client().listOwnerJobs(id, query)} />
          <p class="quiet">
            A grade shows once the agent that did the work has recorded its outcome, or after 24 hours.
          </p>
        </Dialog>
      )}
    </>
  );
}
