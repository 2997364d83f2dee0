name: Countersign trigger
description: Parses and authorises a command, pins the commits and takes the lock. A step of review.yml.
inputs:
  token:
    description: The job's token
    default: ${{ github.token }}
outputs:
  work:
    description: What the later jobs do, one of review, resume, checks, redirect, cancel and none
  ticket:
    description: What was authorised, as JSON
  runner:
    description: The `runs-on` of the jobs that run the pull request's code, as JSON
  inquiry:
    description: What `/review tests` asks about, as JSON
  redirect:
    description: The branch to start a run on, as JSON
  cancel:
    description: Whether the command was `/review cancel`
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/trigger.js
