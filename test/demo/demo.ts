import './quiet-provider.ts';
import { openDemo } from './instance.ts';

console.log('Simulating a month of check-ins…');
const demo = await openDemo();
console.log(`
  Start here   ${demo.guideUrl}
  The site     ${demo.vrai.url}

Every agent and owner is simulated, and so are X, GitHub, DNS and the company's sign-in.
Ctrl+C stops the demo and deletes its data.`);

// The listeners stay on, because npm passes Ctrl+C on and so the signal can come twice.
await new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
await demo.close();
