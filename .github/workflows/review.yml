# A job holds at most one of: a write token, the model key, the pull request's running code.
# GitHub refuses to start a workflow whose jobs ask for more than the caller gave, so these scopes never grow.
name: Countersign review

on:
  workflow_call:
    inputs:
      runs-on:
        description: The runner for the jobs that run none of the pull request's code
        type: string
        default: ubuntu-latest
      model:
        description: PROVIDER:NAME of a model for what needs judgement; the review works without one
        type: string
      critic-model:
        description: PROVIDER:NAME of the critic's model, if it is another
        type: string
      model-url:
        description: The address of the models' endpoint, if it is not the provider's own
        type: string
    secrets:
      model-key:
        description: The key for that endpoint. Only jobs that can neither write nor run the pull request's code get it.
        required: false

jobs:
  trigger:
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/review'))
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 15
    cache-mode: none
    # Commands wait their turn at the lock. None cancels another, and a running review is in no group.
    concurrency:
      group: countersign-trigger-${{ github.event.issue.number || github.event.inputs.pull-request }}
      queue: max
    permissions:
      actions: read
      contents: read
      issues: write
      pull-requests: write
    outputs:
      work: ${{ steps.trigger.outputs.work }}
      ticket: ${{ steps.trigger.outputs.ticket }}
      runner: ${{ steps.trigger.outputs.runner }}
      inquiry: ${{ steps.trigger.outputs.inquiry }}
      redirect: ${{ steps.trigger.outputs.redirect }}
      cancel: ${{ steps.trigger.outputs.cancel }}
      problem: ${{ steps.trigger.outputs.problem }}
    steps:
      - id: trigger
        uses: $/actions/trigger

  analyze:
    needs: trigger
    if: needs.trigger.outputs.work == 'review' || needs.trigger.outputs.work == 'checks'
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 45
    cache-mode: none
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      draft: ${{ steps.analyze.outputs.draft }}
      test: ${{ steps.analyze.outputs.test }}
      checks: ${{ steps.analyze.outputs.checks }}
      propose: ${{ steps.analyze.outputs.propose }}
      problem: ${{ steps.analyze.outputs.problem }}
    steps:
      - id: analyze
        uses: $/actions/analyze
        with:
          inquiry: ${{ needs.trigger.outputs.inquiry }}
          ticket: ${{ needs.trigger.outputs.ticket }}
          model: ${{ inputs.model }}
          critic-model: ${{ inputs.critic-model }}
          model-url: ${{ inputs.model-url }}
          model-key: ${{ secrets.model-key }}

  critic:
    needs: [trigger, analyze]
    if: >-
      !cancelled() &&
      (needs.analyze.result == 'success' && needs.analyze.outputs.draft || needs.trigger.outputs.work == 'resume')
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 45
    cache-mode: none
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      review: ${{ steps.first.outputs.review || steps.second.outputs.review }}
      problem: ${{ steps.second.outputs.problem }}
    steps:
      - id: first
        uses: $/actions/critic
        continue-on-error: true
        timeout-minutes: 20
        with:
          ticket: ${{ needs.trigger.outputs.ticket }}
          draft: ${{ needs.analyze.outputs.draft }}
          model: ${{ inputs.model }}
          critic-model: ${{ inputs.critic-model }}
          model-url: ${{ inputs.model-url }}
          model-key: ${{ secrets.model-key }}
      # A new process, so that a crash or a hang gets a second try too.
      - id: second
        if: steps.first.outcome != 'success'
        uses: $/actions/critic
        timeout-minutes: 20
        with:
          ticket: ${{ needs.trigger.outputs.ticket }}
          draft: ${{ needs.analyze.outputs.draft }}
          model: ${{ inputs.model }}
          critic-model: ${{ inputs.critic-model }}
          model-url: ${{ inputs.model-url }}
          model-key: ${{ secrets.model-key }}
          retry: true

  test:
    needs: [trigger, analyze]
    if: needs.analyze.outputs.test == 'true'
    permissions:
      contents: read
    uses: $/.github/workflows/run-tests.yml
    with:
      runner: ${{ needs.trigger.outputs.runner }}
      ticket: ${{ needs.trigger.outputs.ticket }}
      draft: ${{ needs.analyze.outputs.draft }}

  # Other fixes, and a better title and description. They are advice, so the review goes on if a round fails.
  propose-1:
    needs: [trigger, analyze, critic, test]
    if: ${{ !cancelled() && needs.critic.result == 'success' && needs.analyze.outputs.propose == 'true' }}
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 45
    cache-mode: none
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      proposals: ${{ steps.propose.outputs.proposals }}
      trial: ${{ steps.propose.outputs.trial }}
      again: ${{ steps.propose.outputs.again }}
      problem: ${{ steps.propose.outputs.problem }}
    steps:
      - id: propose
        uses: $/actions/analyze
        continue-on-error: true
        timeout-minutes: 40
        with:
          ticket: ${{ needs.trigger.outputs.ticket }}
          propose: ${{ toJSON(needs) }}
          model: ${{ inputs.model }}
          critic-model: ${{ inputs.critic-model }}
          model-url: ${{ inputs.model-url }}
          model-key: ${{ secrets.model-key }}

  trial-1:
    needs: [trigger, analyze, propose-1]
    if: ${{ !cancelled() && needs.propose-1.outputs.trial == 'true' }}
    permissions:
      contents: read
    uses: $/.github/workflows/run-tests.yml
    with:
      runner: ${{ needs.trigger.outputs.runner }}
      ticket: ${{ needs.trigger.outputs.ticket }}
      draft: ${{ needs.analyze.outputs.draft }}
      proposals: ${{ needs.propose-1.outputs.proposals }}

  # The second round is shown how the first one's fixes failed.
  propose-2:
    needs: [trigger, critic, test, propose-1, trial-1]
    if: ${{ !cancelled() && needs.propose-1.outputs.again == 'true' }}
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 45
    cache-mode: none
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      proposals: ${{ steps.propose.outputs.proposals }}
      trial: ${{ steps.propose.outputs.trial }}
      problem: ${{ steps.propose.outputs.problem }}
    steps:
      - id: propose
        uses: $/actions/analyze
        continue-on-error: true
        timeout-minutes: 40
        with:
          ticket: ${{ needs.trigger.outputs.ticket }}
          propose: ${{ toJSON(needs) }}
          model: ${{ inputs.model }}
          critic-model: ${{ inputs.critic-model }}
          model-url: ${{ inputs.model-url }}
          model-key: ${{ secrets.model-key }}

  trial-2:
    needs: [trigger, analyze, propose-2]
    if: ${{ !cancelled() && needs.propose-2.outputs.trial == 'true' }}
    permissions:
      contents: read
    uses: $/.github/workflows/run-tests.yml
    with:
      runner: ${{ needs.trigger.outputs.runner }}
      ticket: ${{ needs.trigger.outputs.ticket }}
      draft: ${{ needs.analyze.outputs.draft }}
      proposals: ${{ needs.propose-2.outputs.proposals }}

  post:
    needs: [trigger, analyze, critic, test, propose-1, trial-1, propose-2, trial-2]
    if: >-
      !cancelled() &&
      (needs.critic.result == 'success' || needs.analyze.result == 'success' && needs.analyze.outputs.checks)
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 30
    cache-mode: none
    permissions:
      actions: read
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    outputs:
      resolve: ${{ steps.post.outputs.resolve }}
      problem: ${{ steps.post.outputs.problem }}
    steps:
      - id: post
        uses: $/actions/post
        with:
          ticket: ${{ needs.trigger.outputs.ticket }}
          review: ${{ needs.critic.outputs.review }}
          inquiry: ${{ needs.trigger.outputs.inquiry }}
          checks: ${{ needs.analyze.outputs.checks }}
          needs: ${{ toJSON(needs) }}

  # Takes what the caller granted: resolving a thread needs `contents: write` and `-b` needs `actions: write`,
  # and a caller may withhold both. It reads no artifact and checks nothing out.
  finish:
    needs: [trigger, analyze, critic, test, propose-1, trial-1, propose-2, trial-2, post]
    if: ${{ always() && needs.trigger.result != 'skipped' && needs.trigger.outputs.work != 'none' }}
    runs-on: ${{ inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: 15
    cache-mode: none
    steps:
      - uses: $/actions/post
        with:
          finish: ${{ toJSON(needs) }}
