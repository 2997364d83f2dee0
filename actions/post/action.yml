name: Countersign post
description: Posts the plan or, given `finish`, resolves threads and frees the lock. A step of review.yml.
inputs:
  token:
    description: The job's token
    default: ${{ github.token }}
  ticket:
    description: The trigger's `ticket`
  review:
    description: The critic's `review`
  inquiry:
    description: The trigger's `inquiry`, in place of a ticket
  checks:
    description: The analyze job's `checks`
  needs:
    description: The results and outputs of the jobs that test and that propose other fixes, as JSON
  finish:
    description: The results and outputs of all earlier jobs, as JSON
outputs:
  resolve:
    description: The threads to resolve, as JSON
  problem:
    description: Why the step failed, when that is something a person can mend
runs:
  using: node24
  main: ../../dist/actions/post.js
