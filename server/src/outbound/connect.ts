import type { Settings } from '../core/settings.ts';
import { type ChainClient, createChainClient } from './chain.ts';
import { createDnsClient, type DnsClient } from './dns.ts';
import { createGitHubClient, type GitHubClient } from './github.ts';
import { createMailer, type Mailer } from './mail.ts';
import { OidcClient } from './oidc.ts';
import { createWebhookSender, type WebhookSender } from './webhooks.ts';
import { createXClient, type XClient } from './x/client.ts';

/** The clients of outside services. Null stands for a method that is not set up. */
export interface Outside {
  x: XClient | null;
  github: GitHubClient | null;
  oidc: OidcClient | null;
  dns: DnsClient;
  chain: ChainClient;
  webhooks: WebhookSender;
  mail: Mailer | null;
}

export function connectOutside(settings: Settings): Outside {
  const { VRAI_GITHUB_CLIENT_ID: clientId, VRAI_GITHUB_CLIENT_SECRET: clientSecret } = settings;
  return {
    x: settings.VRAI_CLAIM_METHOD === 'x' ? createXClient({ oembedUrl: settings.VRAI_X_OEMBED_URL }) : null,
    github:
      clientId && clientSecret
        ? createGitHubClient({
            clientId,
            clientSecret,
            webUrl: settings.VRAI_GITHUB_URL,
            apiUrl: settings.VRAI_GITHUB_API_URL,
          })
        : null,
    oidc:
      settings.VRAI_OIDC_ISSUER && settings.VRAI_OIDC_CLIENT_ID
        ? new OidcClient({
            issuer: settings.VRAI_OIDC_ISSUER,
            clientId: settings.VRAI_OIDC_CLIENT_ID,
            clientSecret: settings.VRAI_OIDC_CLIENT_SECRET,
            groupsClaim: settings.VRAI_OIDC_GROUPS_CLAIM,
          })
        : null,
    dns: createDnsClient({ servers: settings.VRAI_DNS_SERVERS }),
    chain: createChainClient({
      rpcUrl: settings.VRAI_CHAIN_RPC_URL ?? null,
      chainId: settings.VRAI_CHAIN_ID,
      registry: settings.VRAI_ERC8004_REGISTRY,
    }),
    webhooks: createWebhookSender({
      allowInternal: settings.VRAI_ALLOW_INTERNAL_WEBHOOKS,
      internalHosts: settings.VRAI_ALLOWED_INTERNAL_HOSTS,
      dnsServers: settings.VRAI_DNS_SERVERS,
      proxies: settings,
    }),
    mail: settings.VRAI_SMTP_URL
      ? createMailer({
          url: settings.VRAI_SMTP_URL,
          from:
            settings.VRAI_SMTP_FROM ??
            `Vrai <vrai@${new URL(settings.VRAI_PUBLIC_URL ?? 'http://localhost').hostname}>`,
        })
      : null,
  };
}
