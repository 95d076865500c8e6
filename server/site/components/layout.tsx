import type { ComponentChildren, VNode } from 'preact';
import type { Tone } from '../lib/results.ts';

interface Titled {
  title: ComponentChildren;
  /** Sits opposite the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function PageHead({ title, aside, children }: Titled): VNode {
  return (
    <div class="page-head spread">
      <div>
        <h1>{title}</h1>
        {children && <p>{children}</p>}
      </div>
      {aside}
    </div>
  );
}

/** `flush` is for rows and tables, which run from edge to edge. */
export function Panel({ title, aside, flush, children }: Titled & { flush?: boolean }): VNode {
  return (
    <section class="panel">
      <div class="panel-head spread">
        <h2>{title}</h2>
        {aside}
      </div>
      <div class={flush ? undefined : 'panel-body stack'}>{children}</div>
    </section>
  );
}

export function Empty({ title, children }: Titled): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Notice({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Tag({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`tag ${tone}`}>{children}</span>;
}

/** Names with their values. A value that is missing leaves its name out. */
export function Facts({ of, across }: { of: Record<string, ComponentChildren>; across?: boolean }): VNode {
  return (
    <dl class={across ? 'facts across' : 'facts'}>
      {Object.entries(of)
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Table({ head, rows }: { head: string[]; rows: ComponentChildren[][] }): VNode {
  return (
    <table class="table">
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={head[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Text to take away. browser.ts works the button. */
export function Copyable({ label, children }: { label: string; children: string }): VNode {
  return (
    <div class="copyable">
      <pre>{children}</pre>
      <button type="button" class="button small" data-copy>
        <span aria-live="polite">Copy</span> <span class="unseen">{label}</span>
      </button>
    </div>
  );
}

export function Outside({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return (
    <a href={href} target="_blank" rel="noreferrer nofollow">
      {children}
    </a>
  );
}
