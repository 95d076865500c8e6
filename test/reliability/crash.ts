// npm run crash -- [KILLS]

import { breaches } from '../support/conformance.ts';
import { freshStorage } from '../support/storage.ts';
import { survivesKills } from './crashes.ts';

const storage = await freshStorage();
const totals = await survivesKills(storage.env, Number(process.argv[2] ?? 100)).finally(storage.remove);
if (breaches.length > 0) throw new Error(breaches.join('\n'));
console.log('Nothing acknowledged was lost, and nothing counted twice:', totals);
