name: Checkout stand-in
description: Does what actions/checkout does with these inputs, against the fake GitHub.
inputs:
  repository: { description: owner/name, default: "${{ github.repository }}" }
  ref: { description: "A branch, a full ref or a SHA", default: "${{ github.sha }}" }
  token:
    description: The token to fetch with
    default: ${{ format('{0}.{1}.{2}', github.token, github.workflow, github.job) }}
  path: { description: The folder under the workspace, default: . }
  fetch-depth: { description: 0 fetches all history and all branches, default: "1" }
  filter: { description: A partial clone filter, default: "" }
  persist-credentials: { description: Whether the token stays in git's config, default: "true" }
runs:
  using: node24
  main: main.cjs
