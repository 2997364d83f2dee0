name: Countersign critic
description: Checks the draft and plans what to post. A step of review.yml.
inputs:
  token:
    description: The job's token
    default: ${{ github.token }}
  ticket:
    description: The trigger's `ticket`
    required: true
  draft:
    description: The analyze job's `draft`; empty when a saved review is resumed
  retry:
    description: Whether this is the job's second try
    default: "false"
  model:
    description: The reviewer's model, as PROVIDER:NAME
  critic-model:
    description: The critic's model, if it is another
  model-url:
    description: The address of their endpoint
  model-key:
    description: The key for it
outputs:
  review:
    description: The artifact with the review and the plan, as JSON with its id and digest
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/critic.js
