name: Countersign analyze
description: Drafts the findings or, given `propose`, asks for other fixes. A step of review.yml.
inputs:
  token:
    description: The job's token
    default: ${{ github.token }}
  ticket:
    description: The trigger's `ticket`
  inquiry:
    description: The trigger's `inquiry`, in place of a ticket
  propose:
    description: The results and outputs of the earlier jobs, as JSON
  model:
    description: The reviewer's model, as PROVIDER:NAME
  critic-model:
    description: The critic's model, if it is another
  model-url:
    description: The address of their endpoint
  model-key:
    description: The key for it
outputs:
  draft:
    description: The draft's artifact, as JSON with its id and digest
  test:
    description: Whether the test job has anything to run
  checks:
    description: For an inquiry, the artifact with the sorted failures
  propose:
    description: Whether there is a model, and a fix in code for it to look at
  proposals:
    description: The artifact with the other fixes, as JSON with its id and digest
  trial:
    description: Whether any of them is to be tested
  again:
    description: Whether a second round may be of use
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/analyze.js
