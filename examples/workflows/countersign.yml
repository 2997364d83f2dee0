# Save as .github/workflows/countersign.yml on the default branch. A maintainer can then comment /review.
name: Countersign

on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request
        required: true
      options:
        description: What would follow /review in a comment
      comment:
        description: Leave empty; Countersign sets it
      rerun:
        description: Leave empty; Countersign sets it

permissions: {}

jobs:
  review:
    # The most that any job gets. Each takes only its own part.
    permissions:
      actions: write # for `/review -b BRANCH`; read is enough without it
      checks: read
      contents: write # to resolve threads; read is enough without it
      issues: write
      pull-requests: write
      statuses: write
    uses: OWNER/countersign/.github/workflows/review.yml@v1
    # To have a model judge design, your guidelines and source code too:
    # with:
    #   model: PROVIDER:NAME # openai, anthropic, azure or openai-compatible
    # secrets:
    #   model-key: ${{ secrets.COUNTERSIGN_MODEL_KEY }}
