name: Countersign rescan
description: Frees dead locks, queues reruns and starts them. The step of rescan.yml.
inputs:
  token:
    description: The job's token
    default: ${{ github.token }}
  workflow:
    description: The file of the workflow that calls review.yml
    required: true
  limit:
    description: The most reruns to start
    default: "5"
  dry-run:
    description: Only say what would be done
    default: "false"
outputs:
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/rescan.js
