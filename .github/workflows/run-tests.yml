# The only place where the pull request's code runs. It is a workflow of its own so that it can be passed no secret.
name: Countersign tests

on:
  workflow_call:
    inputs:
      runner:
        description: The job's `runs-on`, as JSON
        type: string
      ticket:
        description: The trigger's `ticket`
        type: string
        required: true
      draft:
        description: The analyze job's `draft`
        type: string
        required: true
      proposals:
        description: A propose job's `proposals`, to test in place of the pull request's fix
        type: string
    # The code under test can forge both.
    outputs:
      result:
        description: The results' artifact, as JSON with its id and digest
        value: ${{ jobs.run.outputs.result }}
      problem:
        description: Why there is no result
        value: ${{ jobs.run.outputs.problem }}

jobs:
  run:
    runs-on: ${{ fromJSON(inputs.runner || '"ubuntu-latest"') }}
    timeout-minutes: 360
    cache-mode: none
    permissions:
      contents: read
    outputs:
      result: ${{ steps.test.outputs.result }}
      problem: ${{ steps.test.outputs.problem }}
    steps:
      # Whatever happens here is a result, which the post job reports.
      - id: test
        uses: $/actions/test
        continue-on-error: true
        with:
          ticket: ${{ inputs.ticket }}
          draft: ${{ inputs.draft }}
          proposals: ${{ inputs.proposals }}
