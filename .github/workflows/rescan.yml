name: Countersign reruns

on:
  workflow_call:
    inputs:
      workflow:
        description: The file of the workflow that calls review.yml
        type: string
        default: countersign.yml
      limit:
        description: The most reruns that one scan starts
        type: number
        default: 5
      dry-run:
        description: Only say what would be done
        type: boolean
        default: false
      runs-on:
        description: The runner
        type: string
        default: ubuntu-latest

jobs:
  rescan:
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 30
    cache-mode: none
    concurrency:
      group: countersign-rescan
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
    steps:
      - uses: $/actions/rescan
        with:
          workflow: ${{ inputs.workflow }}
          limit: ${{ inputs.limit }}
          dry-run: ${{ inputs.dry-run }}
