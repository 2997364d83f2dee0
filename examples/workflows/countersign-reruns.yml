# Save as .github/workflows/countersign-reruns.yml, beside countersign.yml.
name: Countersign reruns

on:
  schedule:
    - cron: "23 * * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Only say what would be done
        type: boolean
        default: true

permissions: {}

jobs:
  rescan:
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
    uses: OWNER/countersign/.github/workflows/rescan.yml@v1
    with:
      dry-run: ${{ github.event.inputs.dry-run == 'true' }}
