import {
  ESTABLISHED_AFTER_DAYS,
  PROOF_POINTS,
  PROOF_TYPE_VALUES,
  RECORD_DAYS,
  type Score,
  type ScoreInputs,
  type Service,
  SUSPENSION_MEMORY_DAYS,
} from '@vrai/sdk';
import type { VNode } from 'preact';
import { Panel, Tag } from '../../components/layout.tsx';
import { ceilingOn } from '../../lib/ceiling.ts';
import { count, words } from '../../lib/format.ts';
import { PROOF_NAMES } from '../../lib/labels.ts';

interface Props {
  score: Score;
  inputs: ScoreInputs;
  service: Service;
  ofTeam: boolean;
}

export function ScorePanel(props: Props): VNode {
  const { score } = props;
  const gains = waysUp(props).filter(([points]) => points > 0);
  return (
    <Panel title="Vrai Score" aside={<a href="/docs/score">Method {score.method_version}</a>}>
      <div class="score">
        <div class="stack tight">
          <p class="score-value">
            {score.value}
            <span> / {score.max}</span>
          </p>
          {score.state === 'established' ? (
            <Tag tone="good">Established</Tag>
          ) : (
            <Tag>
              Provisional, day {score.active_days} of {ESTABLISHED_AFTER_DAYS}
            </Tag>
          )}
          <p class="quiet">{ceilingOn(props.service)}</p>
        </div>
        <ul class="components">
          {score.components.map(({ name, value, max }) => (
            <li key={name} class={value === null ? 'inactive' : undefined}>
              <span>{words(name)}</span>
              <progress max={max} value={value ?? 0} aria-hidden="true" />
              <span>{value === null ? 'Not open here' : `${value} / ${max}`}</span>
            </li>
          ))}
        </ul>
      </div>
      {gains.length > 0 && (
        <div class="gains">
          <h3 class="eyebrow">What would raise it</h3>
          <ul>
            {gains.map(([points, way]) => (
              <li key={way}>
                <strong>+{points}</strong> {way}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Panel>
  );
}

function waysUp({ score, inputs, service, ofTeam }: Props): [points: number, way: string][] {
  const missing = (wanted: Score['components'][number]['name']): number => {
    const { max = 0, value } = score.components.find(({ name }) => name === wanted) ?? {};
    return max - (value ?? max);
  };
  // GitHub and wallets are a person's, and a token needs a wallet.
  const onOffer = PROOF_TYPE_VALUES.filter((type) => service.methods[type] && (!ofTeam || type === 'domain'));
  const proofs = onOffer.filter((type) => !inputs.proofs.includes(type));
  const suspensions =
    inputs.suspensions > 0
      ? `, and ${count(inputs.suspensions, 'suspension')} growing older than ${SUSPENSION_MEMORY_DAYS} days`
      : '';
  return [
    ...proofs.map((type): [number, string] => [PROOF_POINTS[type], `${PROOF_NAMES[type]} proof from its owner`]),
    [missing('reliability'), `Every check-in on time, for up to ${RECORD_DAYS} days`],
    [missing('integrity'), `A point for each active day after the ${ESTABLISHED_AFTER_DAYS}th${suspensions}`],
    [missing('track_record'), 'At most, from good grades by many vouched owners'],
    [missing('ledger'), 'At most, from recording the outcomes of well-graded jobs truly'],
  ];
}
