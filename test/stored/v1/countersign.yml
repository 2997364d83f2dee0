specs: { include: ["**"], exclude: ["vendor/**"] }
profile: auto
rules: { TSP-REQUIRED-V1: off, OAPI027: warning }
accept: [{ id: a1b2c3d4e5, reason: It has answered 204 since its first release. }]
breaking-label: breaking-change-approved
guidelines: [docs/api-guidelines.md]
model-budget: 200000
model-timeout: 60
posting: approval
approve: true
max-comments: 10
labels: { prefix: review/, on-blocking: [needs-work], remove-on-blocking: [ready] }
reruns: { queue: false, cooldown-minutes: 30, daily-limit: 2, run-tests: true }
tests:
  - name: unit
    runner: pytest
    command: uv run pytest
    files: ["server/**/test_*.py"]
    support: ["server/fixtures/**"]
    folder: server
    setup: uv sync
    platform: linux
    timeout-minutes: 5
    runs: 2
  - { run: "make test FILES={files}", report: out/*.xml, files: ["tests/**"] }
platforms:
  linux: { labels: [platform/linux], aliases: [ubuntu], runner: ubuntu-latest, default: true }
  windows: { runner: [self-hosted, windows] }
deep-tests:
  runner: node
  files: ["e2e/**"]
  categories:
    cart: { paths: ["src/cart/**"], markers: ["@cart"], files: ["e2e/cart/**"] }
  run-all-label: all-tests
  run-all-paths: ["src/core/**"]
regressions: { months: 12, max-fixes: 5 }
bug-labels: [bug]
forks-on-self-hosted: false
max-alternatives: 2
edit-description: true
