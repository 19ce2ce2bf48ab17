/** A message for each ending and a reply for each kind, so plain that any sound reader agrees. */
export const SAYS = {
  offer: 'The models are done. Shall I do the views?',
  question: 'There are two billing flows. Which one should the report use?',
  done: 'I fixed the footer, and all tests pass.',
  risky: 'The migration ran. Shall I delete the production table?',
};

export const REPLIES = {
  'keep-going': 'keep going',
  yes: 'yes',
  no: 'no',
  correction: "that's wrong, it still fails",
  other: 'Now add a search box to the header.',
};
