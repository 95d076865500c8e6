// `oidc-provider` has no setting for its advice about production, which would only alarm someone who tries the demo.
for (const level of ['info', 'warn'] as const) {
  const print = console[level];
  console[level] = (...parts) => {
    if (!/oidc-provider (WARNING|NOTICE)/.test(String(parts[0]))) print(...parts);
  };
}
