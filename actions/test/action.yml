name: Countersign test
description: Runs the pull request's tests, on its own fix or on others. A step of run-tests.yml.
inputs:
  token:
    description: The job's token, which git gets by environment and the tests do not get
    default: ${{ github.token }}
  ticket:
    description: The trigger's `ticket`
    required: true
  draft:
    description: The analyze job's `draft`
    required: true
  proposals:
    description: A propose job's `proposals`, to test in place of the pull request's fix
outputs:
  result:
    description: The results' artifact, as JSON with its id and digest
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/test.js
