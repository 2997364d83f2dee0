name: Countersign annotate
description: Reviews a pull request or a merge group without writing to it. The step of the composite action.
inputs:
  token:
    description: The job's token
    default: ${{ github.token }}
  only:
    description: Globs, one a line; only the files that match are reviewed
    default: ""
  all:
    description: Review a change that is past the size guardrail
    default: "false"
  sarif-file:
    description: Where to write the SARIF file; by default, among the runner's temporary files
    default: ""
outputs:
  outcome:
    description: One of clean, comments, changes-requested, not-reviewed and incomplete
  blocking:
    description: How many new findings are Blocking
  sarif-file:
    description: The path of the SARIF file
  folder:
    description: The folder with session.json, draft.json and review.json
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/annotate.js
