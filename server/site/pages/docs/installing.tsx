import type { VNode } from 'preact';
import { version } from '../../../../package.json';
import { Copyable } from '../../components/layout.tsx';

const PACKAGE = `vrai-sdk-${version}.tgz`;

/** From a file, because npm can be set to refuse a URL, and this one changes when the server is upgraded. */
const install = (origin: string, options: string): string =>
  `curl -fsSO ${origin}/${PACKAGE}\nnpm install ${options}./${PACKAGE}`;

export function InstallingCommand({ origin }: { origin: string }): VNode {
  return (
    <>
      <p>Install the command from this server, which offers its own version. It is not on npm yet.</p>
      <Copyable label="the lines that install the command">{install(origin, '--global ')}</Copyable>
    </>
  );
}

export function InstallingSdk({ origin }: { origin: string }): VNode {
  return (
    <>
      <p>
        The same package holds the SDK. Keep <a href={`/${PACKAGE}`}>the file</a> with your project.
      </p>
      <Copyable label="the lines that install the SDK">{install(origin, '')}</Copyable>
    </>
  );
}
