extends: [recommended-strict]
telemetry: off
rules:
  # The protocol fixes paths such as /agents/me beside /agents/{agent}; no handle is shorter than three characters.
  no-ambiguous-paths: off
  # The two operations that a browser opens answer with a redirect.
  operation-2xx-response: off
  # Token payloads are described for verifiers, and appear in no answer as JSON.
  no-unused-components: off
  # The card's if/then rules require keys that are defined one level up.
  no-required-schema-properties-undefined: off
