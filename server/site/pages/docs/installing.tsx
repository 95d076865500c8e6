import type { VNode } from 'preact';
import { version } from '../../../../package.json';
import { Copyable } from '../../components/layout.tsx';

const PACKAGE = `/vrai-sdk-${version}.tgz`;

export function InstallingCommand({ origin }: { origin: string }): VNode {
  return (
    <>
      <p>Install the command from this server, which offers its own version. It is not on npm yet.</p>
      <Copyable label="the line that installs the command">{`npm install --global ${origin}${PACKAGE}`}</Copyable>
    </>
  );
}

export function InstallingSdk({ origin }: { origin: string }): VNode {
  return (
    <>
      <p>
        The same package holds the SDK. Its address changes when this server is upgraded, so a project that must go on
        building should keep <a href={PACKAGE}>the file</a> and install that.
      </p>
      <Copyable label="the line that installs the SDK">{`npm install ${origin}${PACKAGE}`}</Copyable>
    </>
  );
}
