# Save as .github/workflows/countersign-check.yml. It writes nothing, so it works for forks too.
name: Countersign check

on:
  pull_request:
    # A label can waive breaking changes.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/countersign@v1
