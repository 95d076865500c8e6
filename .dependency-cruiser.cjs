// Imports run one way: main → cli → server → app → http, features → outbound, storage → core → the SDK.

const SERVER = '^server/src/';
const TOP = `${SERVER}(main|app|server|scheduler|jobs|handlers)\\.ts$|${SERVER}cli/`;
const SEAM = `${SERVER}(call|context|services)\\.ts$|${SERVER}access/`;

const forbid = (name, from, to, more = {}) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: to, ...more },
});

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'no-cycles-in-storage', severity: 'error', from: { path: `${SERVER}storage/` }, to: { circular: true } },
    {
      name: 'no-cycles-between-features',
      severity: 'error',
      scope: 'folder',
      from: { path: `${SERVER}features/` },
      to: { path: `${SERVER}features/`, circular: true },
    },
    forbid('core-stands-alone', `${SERVER}core/`, SERVER, { pathNot: `${SERVER}(core|generated)/` }),
    forbid('storage-and-outbound-use-core-only', `${SERVER}(storage|outbound)/`, SERVER, {
      pathNot: `${SERVER}($1|core|generated)/`,
    }),
    forbid('seam-knows-neither-side', SEAM, `${TOP}|${SERVER}(http|features)/`),
    forbid('features-know-no-http', `${SERVER}features/`, `${TOP}|${SERVER}http/|node_modules/(@types/)?@?koa`),
    forbid('http-knows-no-feature', `${SERVER}http/`, `${TOP}|${SERVER}features/`),
    forbid('server-uses-the-sdk-entry', SERVER, '^(sdk|server/site)/', {
      pathNot: '^sdk/src/((index|internal|node)\\.ts$|network/)',
    }),
    forbid('site-uses-only-the-sdk', '^server/site/', '^(server/src|sdk)/', {
      pathNot: '^sdk/src/(index|internal)\\.ts$',
    }),
    forbid('sdk-knows-no-server', '^sdk/', '^server/'),
    forbid('rules-are-pure', '^sdk/src/rules/', '^sdk/src/', { pathNot: '^sdk/src/(rules|generated)/' }),
    forbid('nothing-shipped-uses-tooling', '^(server|sdk)/', '^(codegen|scripts|test)/'),
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(sdk|server|server/site)/dist/|/generated/prisma/' },
  },
};
