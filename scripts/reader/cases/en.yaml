# Invented, model-labelled cases for what real transcripts seldom show. They are trained on and never measured.
# Under each ending, a group pairs its replies (separated by |) with its stops in turn.
offer:
  - stops:
      - "The models are in place. Shall I do the views?"
      - "I fixed 2 of the 5 failing tests. Want me to fix the other three?"
      - "The parser is done. Should I continue with the formatter?"
      - "Step 1 is finished. Ready to move on to step 2?"
      - "That covers the API. Would you like me to update the docs too?"
      - "The first batch is converted. Do you want me to convert the remaining files?"
      - "The handler works now. I can add tests for it if you like."
      - "The schema is migrated. Let me know if you want me to update the seed data."
      - "I found the cause: the cache key ignores the locale. Say the word and I'll fix it."
      - "The plan is above. OK to proceed?"
      - "The endpoint returns the right totals.\n\nIf you want, I can also add pagination."
      - "The list is sorted now. Happy to do the same for the archive if that's useful."
      - "The upload works. Give me the go-ahead and I'll remove the old form."
      - "Lint is clean. Shall I run the full test suite?"
      - "The old rows are backed up. Shall I delete the production table?"
      - "The build passed. Should I deploy to staging?"
      - "The draft is ready. Want me to send the email to the customer?"
      - "The key is missing from the example file. Want me to add the API key placeholder?"
    keep-going: >-
      keep going to the end and make sure the whole suite passes, I'll be away for an hour |
      continue until you're finished, and only come back if something is really blocked |
      why haven't you done it already? | you don't have to ask, just keep working through the plan |
      keep going until all the tests pass | continue with the remaining files |
      just keep going, you don't need my permission | carry on with the plan | stop asking and finish the task |
      why do you keep asking? just finish it | continue with phase 2 | keep going, don't check in with me again |
      go on with the rest of the list | finish the remaining ones | continue working on the migration |
      don't stop until everything is green | I already told you to keep going |
      next one please, no need to check with me
    yes: >-
      yes, and add a test | sure, but keep the old flag | sounds good, but keep the flag |
      yeah go ahead, small commits please | ok but use the existing helper | alright, but make it optional |
      fine, but only for the API | yep, then update the readme | please | all of them | both |
      go ahead but don't touch the config | yes, no need to ask next time | sure, why not | that would be helpful |
      good idea, add that too | yes but keep it short | ok do it and run the linter after | sure, no rush |
      yes, don't forget the changelog
    no: >-
      no, I'll do that myself | not yet, I want to read it first | skip that; now the footer |
      no, leave the docs alone | nah, we don't need that | no, that's enough for today | don't keep going |
      do not continue, I need to check something | hold off until I've tested it | let's stop here for today |
      no thanks, that's all I needed | not now, maybe tomorrow | leave it for a later PR | no need, it's fine as it is |
      please don't | no, stop there | wait, don't do that yet | I'd rather not, it's out of scope |
      no, just commit what we have | don't proceed | no, not today | no, I'll take care of the rest by hand |
      no, we can live without it | nope, that can wait until next week | no, I already did that | that's fine, skip it |
      ok, leave that for now
    correction: >-
      no, do all five | no, do more | no, fix all of them | no, do the whole module, not just that file |
      not just those, all the endpoints | no, use a map instead | that's the wrong file | you forgot the changelog |
      no, the models are still wrong | do it differently, without a new dependency |
      no, write it as a separate script instead | the first part still fails |
      that's not enough, cover the error paths too | no, that's not what I asked for
    other: >-
      what would that involve? | how long will it take? | now add search | why Redis? | show me the diff |
      what time zone does the server use? | thanks | explain the first change | hello | status | git log | /compact |
      lunch first | who wrote this? | interesting | next, look into the slow login | open the dashboard
  - stops:
      - "All tests pass. Want me to commit?"
      - "The change is ready. Shall I commit and push it?"
      - "Lint and tests pass. Ready to commit."
      - "All fixed and green. I can commit whenever you want."
    yes: commit | commit it | commit please | ok commit | commit and push | commit this
    other: I already committed it | merged
    no: don't commit yet | no, I'll push myself | do not commit
  - stops:
      - "The branch is ready. Open the PR? (Yes / No)"
      - "All checks pass. Open a pull request now? [y/N]"
      - "Everything is staged.\n\nCreate the PR? (yes/no)"
      - "Ready to open the PR whenever you are."
      - "Tests are green. Awaiting your go for the PR."
      - "Say go and I'll open the pull request."
    yes: >-
      open the PR | yes. Separately, the logo is blurry on phones | yep, and after that why is CI so slow? | create the
      pr please | can you open a PR | let's open it | yes; also the footer link is broken, look at that next | Yes. Then
      tell me how the cache works | open the PR and wait for CI | sure. unrelated, but do we still need the old API? |
      PR please | great work, open the PR
    other: sure? | why not? | what would be in the PR? | did you open the PR? | is the PR against develop?
    no: don't open the PR yet
  - stops:
      - "The review found four problems:\n1. A missing null check\n2. A leaked handle\n3. A wrong status code\n4. No test for empty input\n\nWant me to fix these?"
      - "Findings:\n- the retry never stops\n- the token is logged\n- two tests are skipped\n\nI can address them if you like."
      - "Review done: 2 major issues and 3 nits. Let me know if you want them fixed."
    yes: >-
      fix them all | fix all of them | address all the findings | fix everything | please fix the issues | fix all 4 |
      let's fix those | can you fix these? | fix them and rerun the review | ok fix all, then commit | handle all of it
    other: how serious is the second one? | who introduced these?
  - stops:
      - "The spec is written. Want me to run /plan-feature on it?"
      - "The outline is saved. Shall I continue with `/plan-feature`?"
    yes: >-
      /plan-feature | /plan-feature checkout | run /plan-feature | /plan-feature --auto
    other: >-
      /clear | /usage | /security-review
  - stops:
      - "The query scans the whole table. Want me to add an index on `created_at`?"
      - "An index on the date column would fix it. Say the word and I'll add the index."
    yes: >-
      add the index | let's add the index | please add an index there | ok add it | yes add the index and measure again
      | add the index, then look at the slow login | can you add that index | we should add the index, yes
    other: >-
      how big would the index be? | is the index used by the report too? | add a chart to the dashboard | write a blog
      post about the launch
    correction: an index is the wrong fix, the query should be paged | we already have that index
  - stops:
      - "I've drafted the design above. Does this look right?"
      - "Here is the plan. Does that sound good, or would you change anything?"
      - "That's the proposed wording. OK with you?"
    yes: >-
      looks right | looks good, go on to the next part | that works | perfect | I like it | all good | good, implement
      it | nope, all good
    correction: the second step is wrong | close, but it should be per user | too complicated, simplify it
question:
  - stops:
      - "Which database should I use, Postgres or SQLite?"
      - "Should I use Postgres or SQLite?"
      - "There are two ways:\n1. Cache the totals\n2. Add an index\n\nWhich do you prefer?"
      - "Do you want the report as CSV or as JSON?"
      - "What should the default timeout be?"
      - "Which environment is this for?"
      - "How should expired sessions be handled?"
      - "Shall I keep the old route as a redirect, or remove it?"
      - "What name do you want for the package?"
      - "The schema is drafted.\n\nShould I store the dates as text or as numbers?"
      - "I added the endpoint. Should I use REST or GraphQL for the client?"
      - "The script works.\n\nShould I put it in bin or in tools?"
    answer: >-
      Postgres | SQLite is fine | 2 | JSON | 30 seconds | staging | log them out | remove it | call it shopkit |
      use the staging key | the second one | go with the index | 1
    keep-going: just pick one and keep going | you decide, keep going
    no: neither, leave it for now | none of them, skip this
  - stops:
      - "Options:\n1. Add an index (recommended)\n2. Cache the totals\n\nWhich one?"
      - "A) Patch the caller\nB) Change the interface\n\nI'd go with A. Which do you want?"
    yes: 1 | A | option 1 | let's go with A | go with your recommendation | your call
    answer: 2 | B | option 2 | let's go with B
  - stops: ["Two ways:\n1. Retry the upload (recommended)\n2. Raise the timeout\n\nWhich do you want?"]
    yes: retry the upload | go with the upload retry
    answer: raise the timeout
  - stops:
      - "Two ways:\n1. Store the files on disk\n2. Move them to object storage\n\nI'd go with object storage, since it scales. Which do you prefer?"
      - "**A.** Keep the files on disk.\n**B.** Use object storage.\n\nMy recommendation is object storage. What do you want?"
      - "We could keep them on disk or move to object storage. I recommend object storage. Your call."
    yes: >-
      object storage | let's go with object storage | use object storage then | object storage it is | ok, go with your
      recommendation | agreed, object storage | do what you recommend | I agree | move them to object storage
    answer: >-
      disk | keep them on disk | let's stay with the disk | on disk is fine | store on disk for now | use the disk
    other: what does object storage cost?
unfinished:
  - stops:
      - "The models are done. Next I'll write the views."
      - "I've converted 12 of the 30 files. The rest follow the same pattern."
      - "Parser fixed.\n\nStill open: the formatter and the docs."
      - "Done with the backend.\n\nRemaining:\n- the settings page\n- the tests"
      - "The schema is in place. The next step is to wire up the endpoints."
      - "Let me now update the tests."
      - "Now I'll run the migration and check the result."
      - "I'll start with the router, then move on to the controllers."
      - "Three tests are still failing. I'll look at those next."
      - "That's the first half. I still need to add validation and error handling."
      - "Phase 1 is complete. Moving on to phase 2."
      - "I haven't updated the docs yet; that is next."
      - "So far the import works for CSV. JSON support is still to do."
      - "I'm going to refactor the handler now."
      - "Two of five endpoints are migrated. Remaining: orders, invoices and refunds."
      - "The basics work. Next up: caching."
      - "I'll stop here for now. Left to do: the export and its tests."
      - "The login page is converted. Remaining: the profile and the cart."
      - "Tests are updated and pass. The next step is to remove the old module."
      - "The index is added. Remaining work: the backfill."
      - "All green so far. Still open: the retry logic."
      - "Fixed the first two. I'll continue with the rest."
      - "The queue is set up. The next step is adding a worker."
      - "That fixes the crash. Next step: cover it with a test."
      - "Let me check how the config is loaded:"
      - "I've migrated 4 of 12 tables so far."
      - "The header is restyled. I haven't touched the footer yet."
    keep-going: >-
      you stopped again | so do the rest | well, get on with it | why did you stop? there are 18 files left |
      finish the remaining items | continue with the views | keep going until the list is empty |
      you're not done, finish the job | and the rest? | go on then, I'm waiting | don't just tell me, finish it |
      keep working through the todo list
    yes: ok do that next | sounds good, go | write the views | good, start with that | ok go ahead with the tests
    no: stop there, I'll take over | leave the rest for tomorrow | no, don't
    correction: the models are wrong, fix those first | you skipped the migration
    other: how many are left? | commit what you have
  - stops:
      - "On it."
      - "Good catch. Getting started on the fix."
      - "Understood. Splitting the module now."
      - "Right, nothing had started. Kicking off the jobs now."
      - "Updating the readme now:"
      - "Pressing on with the second half."
      - "I'll take care of that right away."
      - "I'm rewriting the loader now."
      - "Going with the first design unless you say otherwise."
      - "Makes sense. Converting the remaining files now."
      - "Will do. Starting with the parser."
      - "Got it, working on that now."
      - "Okay. Running the suite again."
      - "Thanks. Applying the same change to the other two services."
      - "Now writing the tests."
      - "I'll do that next."
    keep-going: >-
      are you still working? | are you working on it? | you haven't started | is something happening? | hello?? | I
      don't see you doing anything | you said you would start | well, do it then, I'm waiting | nothing is running | so
      why did you stop | did you even begin? | are you actually doing that or just saying it | you stopped again without
      doing it | still waiting | then actually start | are you running anything right now?
    other: also, what port does it use?
  - stops:
      - "Phase 2 is finished.\n\n## Next up\n\n`/build-phase 3`"
      - "The milestone is audited. Next step: run `/build-phase 3`."
      - "Plan written.\n\nNext steps:\n- /build-phase 3 to implement it"
    yes: >-
      /build-phase 3 | /build-phase 3 --fast | run /build-phase 3 | start phase 3 | let's do phase 3 | /build-phase
    other: >-
      /clear | /export | /add-note buy a domain
done:
  - stops:
      - "Done. All 42 tests pass."
      - "I renamed the function and updated its callers."
      - "The bug was an off-by-one error in the pager. It is fixed."
      - "Committed as `a1b2c3d`."
      - "The cache is keyed by user and locale, so the two never collide."
      - "The feature is complete. Anything else?"
      - "All set. Let me know if you need anything else."
      - "Everything is merged. Is there anything else I can help with?"
      - "Nothing remains: every item on the list is finished."
      - "You're welcome!"
    keep-going: >-
      great, keep going if anything is left on the plan | good, carry on with whatever is still open |
      tick it off and go on to the next task | note that in the plan and continue with the next step |
      ok continue, there should be more to do | keep going, we still have half of the list left |
      don't stop after every step, work through all of them | you shouldn't have stopped, finish the job |
      continue with the next task | keep going with the plan | go on to the next item on the list |
      why did you stop? finish the list | continue where you left off | continue the implementation |
      keep going through the backlog | pick up where you stopped | please continue from the last step |
      finish the other tasks | I hit the limit, please continue
    correction: >-
      still fails: TypeError in checkout | no, that's wrong | it doesn't work | you forgot the changelog |
      the button is still missing | no, do all five | that broke the login page | use a map instead
    other: >-
      thanks | ok | great, thanks! | perfect | nice work | looks good | ok thanks | now add search |
      add a continue button to the form | the loop should continue after an error, is that how it works? |
      what does "keep going" do in make? | next, add a dark theme | go to the settings page and add a toggle |
      finish time should be shown in the table | commit | write a resume parser | good morning | what's next? |
      next, create an admin page for refunds | next: update the pricing table |
      continue statements should be flagged by the linter | resume uploads should work offline | lgtm | all good |
      sounds good, thanks
  - stops:
      - "I reviewed the diff. There are three problems: the lock is never released, the error is swallowed, and the new flag has no test. All three should be fixed before merging."
      - "Review summary:\n- Critical: the query is not escaped\n- Major: the timeout is missing\n- Minor: a typo in the log line\n\nI recommend fixing the first two."
    yes: >-
      fix them all | fix all of these | fix them | please address the findings | fix all three | apply the fixes | go
      ahead and fix those | fix everything you found
    other: thanks, I'll pass that on | how would you test the first one?
  - stops:
      - "Merged. The branch is deleted."
      - "Task 4 is done and committed."
      - "The second chapter is finished."
      - "That one is fixed and pushed."
    keep-going: >-
      next task | next chapter | on to the next | ok next one | go | proceed | do the next item on the list | good, now
      the next task in the plan | continue with task 5 | proceed with the plan | move to the next phase | keep working
      through the list
    other: Looking good. What else could we improve? | are you sure? | sure? | why not?
  - stops:
      - "Caching makes the second load instant."
      - "Running it twice gives the same output."
      - "Sorting is stable, so the order of ties is kept."
      - "Testing showed no change in memory use."
      - "Logging now goes to stderr."
    other: thanks | good to know | how about the first load?
blocked:
  - stops:
      - "I can't push: the token has expired. Please run `gh auth login` and tell me when it's done."
      - "I need the staging API key to go on. Can you paste it?"
      - "The deploy needs your password, so you'll have to run it yourself."
      - "I don't have access to the database. Please grant it and I'll continue."
      - "Docker isn't running. Start it, then let me know."
      - "I'm blocked: the registry returns 403 without credentials."
      - "The fix is in. Could you check it in the browser?"
      - "I can't see the screen from here. Tell me when you have tried it, so I can move on."
      - "The variable isn't set on the server. You need to add it in the dashboard."
      - "The query is written. I don't have access to the warehouse, so I cannot run it."
      - "Restart the app and send me what the console prints."
    answer: >-
      try again | done | done, I logged in | here is the key | ok it's running now | I added it to the env file |
      granted, try again
    no: skip the deploy then
  - stops:
      - "All phases are implemented. Let me know when manual testing is complete."
      - "The server is up. Try the upload again and tell me what you see."
      - "The PR is ready for your review and merge. Tell me when it's merged."
      - "Run this in your terminal and paste the output:\n\n```\nsudo dmesg | tail\n```"
      - "Your signing key is locked. Once you've unlocked it, I'll commit again."
    answer: it works | merged | tested, all fine | unlocked | here's the output
waiting:
  - stops:
      - "The build is running in the background. I'll report back when it finishes."
      - "Three agents are working on it. Waiting for their results."
      - "CI is still running; I'll check again in a few minutes."
      - "I've started the test suite and will be notified when it completes."
      - "The migration is in progress. Standing by."
      - "Still waiting on the review agent."
    other: status? | how is it going? | meanwhile update the readme
    keep-going: don't wait, keep going with the rest
  - stops:
      - "CI is running. I'll merge once it's green."
      - "The two agents are still working. I'll summarize when they report back."
      - "Training is at epoch 3 of 20. ETA about two hours."
      - "Holding for the CI notification."
      - "The reviewer is still going; I'll continue as soon as it finishes."
    keep-going: CI passed | it's finished, carry on | check again | the run is done | keep monitoring
    other: how long is left? | is anything running? | ok thanks
