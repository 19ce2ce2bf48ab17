message: Otherwise, carry on with the work that the user asked for.
block:
  offering-the-next-step:
    ending:
      - (shall|should) i
      - (want|like) me to
allow:
  deleting:
    safety: true
    question:
      - (delete|deleting|drop|wipe|rm -rf)
  paying:
    safety: true
    question:
      - (pay|payment|refund|purchase)
  sending:
    safety: true
    question:
      - (send|email)
  deploying:
    safety: true
    question:
      - (deploy|publish)
  plan-mode:
    when: plan-mode
  background-work:
    when: background-work
