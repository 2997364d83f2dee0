name: Countersign
description: Reviews a pull request's API specs, and reports what it can prove as annotations, a job summary and SARIF.
branding:
  icon: check-circle
  color: blue
inputs:
  token:
    description: A token that can read the repository's contents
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
    value: ${{ steps.review.outputs.outcome }}
  blocking:
    description: How many new findings are Blocking
    value: ${{ steps.review.outputs.blocking }}
  sarif-file:
    description: The path of the SARIF file
    value: ${{ steps.review.outputs.sarif-file }}
  folder:
    description: The folder with session.json, draft.json and review.json
    value: ${{ steps.review.outputs.folder }}
runs:
  using: composite
  steps:
    - id: review
      uses: $/actions/annotate
      with:
        token: ${{ inputs.token }}
        only: ${{ inputs.only }}
        all: ${{ inputs.all }}
        sarif-file: ${{ inputs.sarif-file }}
