# Phrases for each cue of src/classify/cue.ts, separated by commas. Letter case and apostrophes do not matter.
# (a|b) gives alternatives and (a|) an optional word. ^ holds a phrase to the start of a clause and $ to its end.
# Within a phrase, ; stands for a comma.
reply:
  Minor: >-
    the, an, to, of, in, on, for, with, at, by, from, as, and, or, if, is, are, was, be, i, we, you, me, us, my, our,
    your, its, im, so, up, into, there, have, has, will, one, some, any, can, do, a,
    continue (on error|button|statement|is a), go on the
  Filler: >-
    ^(well|so|and|oh|ah|um|uh|hey|hi|lol|haha|sorry|claude|right then), then, just, man, dude, mate, buddy, bro, sir,
    already$, ^for now, now$, right now, for me, ffs, come on, damn it, i guess$, by all means, from (there|here),
    as planned, until (its|youre|you are|it is|everything is|all is) (all|) (done|finished|complete),
    until (done|finished|the end), (to|till) the end, without (stopping|asking) (me|),
    where you (left off|stopped|were), from where you (left off|stopped|were)
  Request: >-
    please, pls, plz, kindly, lets, let us, (can|could|would|will) (you|u), (i want|id like|i need|i would like) you to,
    feel free to, you (can|may), we can, go and, try (to|and)
  Thanks: thanks, thank you, thx, ty, cheers, thanks a lot, many thanks, appreciate it, 🙏
  Praise: >-
    ^(great|nice|cool|perfect|awesome|excellent|amazing|good|wonderful|brilliant|sweet|lovely|beautiful|fantastic),
    (good|great|nice) (job|work|stuff|catch), well done, very (good|nice), love it, 🎉
  Okay: >-
    ok, okay, okey, okie dokie, okey dokey, okk, oki, okie, ^k$, alright, all right, ^fine, ^right$, got it, understood,
    i see, noted, ^gotcha, no (problem|worries)$
  Yes: >-
    ^yes, yes$, ^y$, ^y (pls|please|do|go),
    ^(yeah|yea|yep|yup|ya|yah|yeh|aye|yas|yse|yws|yed|yrs|yxes|yeap|yeps|ye|ys|uh huh), ^sure, sure thing,
    ^(absolutely|definitely|certainly|indeed|affirmative|exactly), of course, for sure, why not$,
    (hell|heck) (yes|yeah), ^(yessir|mhm|totally|you bet|roger|roger that)$, 👍, ✅, 👌
  Agree: >-
    (sounds|looks|look|sound|seems) (really|very|) (good|great|fine|right|perfect|correct|reasonable|ok|okay),
    sounds like a plan, lgtm, sgtm, (i|) (agree|approve), agreed, approved, accepted, ^accept$, ^confirm$, confirmed,
    ^correct$, makes sense, (thats|that is|this is|it is|its|all) (good|great|fine|right|correct|perfect|ok|okay),
    (that|this) works, works for me, fine (by|with) me, (good|great|nice) (idea|plan|call|point|suggestion), good to go,
    i (like|love) (it|that|this|the plan|the idea|your), (im|i am) (ready|aligned|good|in|ok with|fine with|happy with),
    ^ready$, (continue with|) (your|the) (recommendation|recommendations|suggestion|suggestions|proposal|recommended),
    as (you|) (recommended|suggested|proposed), (what|whatever) you (recommend|suggest|think),
    (that would|thatd) be (great|good|nice|helpful), no objections, (id|i would) (like|love) that$, worth a (shot|try),
    (sounds like|thats|that is) the way to go, ^deal$
  Go: >-
    do (it|that|this|so|them|those|these), go (right|) ahead, go for it, be my guest, ^by all means$, go with (it|that|this), ^go$, go go, go go go, lets go,
    let go$, lets (do|try) (it|this|that), lets roll, proceed, please do$, make it (so|happen), get started, ^do$, 🚀
  Apply: >-
    ship it, send it, (apply|implement|run|build|try|fix|add|start) (it|that|this|them|those|these),
    make (the|that|those|these) (change|changes|fix|fixes), give it a (go|try|shot),
    ^(start|begin|execute|implement|apply|fix)$, kick (it|that) off
  Retry: try again, retry, try (it|) once more
  Prod: >-
    keep (going|on going|working|at it|moving|it going|it up|on|goin|goign|giong|gong), kepp on,
    keep (gonig|gping|giing|goung|goimg|goinf|goinh|oging|foing|hoing), keep (pushing|rolling|chugging|cooking|plugging away)$,
    (crack|soldier|plow|plough|forge) (on|ahead)$, push through$, ^the rest (too|as well)$, what about the rest,
    did i (say|tell you to) stop, (nobody|no one) (asked|told) you to stop, no stopping, (stop|quit) pausing, ^you there ?,
    now the next one$, (kep|keeo|kee|keepe) going, keepgoing, continue, ^cont$, continuing, carry on, go on$, ^go on, ^resume$,
    resume (work|working|where|from|the (task|work)), ^next$, next (;|) please,
    ^(the|) next (one|step|task|item|phase|batch|file)$,
    (do|on to|onto|start|move to|move on to|go to|go|proceed|proceed to|proceed with) (the|) next (one|step|task|item|phase|batch|file|$),
    move on$, moving on$, ^finish$, finish (it|up|this|that|them|off|everything), finish (it|them|this) (up|off|all),
    (finish|complete) (the|your) (job|task|work|rest|remaining|implementation|plan), finish what you started,
    complete it, (do|and) the (rest|remaining|others|remainder), get (it|this) done, get on with it,
    (get|go) back to work, back to work, press on, push on, ^onward, ^onwards, ^more$,
    pick (it|) (back|) up (from|) where (you|we) (left off|stopped|were), (dont|do not|never) stop,
    (dont|do not) (ask|wait) (me|) (again|)$, you (dont|do not) (need|have) to ask, stop (asking|stopping) (me|), no need to ask,
    (why|how come) (did|do|have|are|) (you|u) (keep|) (stop|stopped|stopping|pause|paused|waiting), whyd you stop,
    why (didnt|havent|dont) you (just|) (continue|finish|finished|do it|done it),
    why stop, (did|have) you (stop|stopped), you stopped, who (said|told you to) stop, i didnt (say|tell you to) stop,
    i (said|told you) (not to stop|to keep going|to continue|to finish),
    what are you waiting for, ^(and|so|well|hello|then) ?, and then ?, (are you|you|) still (there|working) ?,
    are you (there|stuck), (youre|you are) not (done|finished) (yet|),
    you (arent|havent|didnt) (done|finished|finish) (yet|)$
  All: all, all of (it|them|those|these|the above), both, everything, every one, each, the (lot|whole thing)
  More: do more, not (just|only|enough), go (further|deeper)
  Refer: it, that, this, them, those, these, the (changes|change|fix|fixes|plan)
  No: ^no, ^n$, ^(nope|noo|nah|naw|nay|negative), ^na$, no$, no way, (absolutely|definitely|of course) not, 👎
  Decline: >-
    ^leave, (im|i am) good thanks, (dont|do not) touch (it|that), not (that|this) (one|)$,
    not (yet|now|right now|today|needed|necessary|for now|at the moment|this time|really), no (need|thanks|thank you),
    leave (it|that|this|them) (be|alone|as is|as it is|there|), lets (not|leave|skip|wait|stop|hold|pause|park), ^skip,
    skip (it|that|this), (maybe|) later$, another time, hold (off|on), ^(stop|halt|cancel|abort|pause|enough)$,
    wait (a|one) (moment|minute|second|sec)$,
    stop (here|there|now|for now|it), never mind, nevermind, nvm, forget (it|that|about it),
    (dont|do not) (bother|worry), (dont|do not)$, (id|) rather not,
    ^not the, ^(dont|do not|never) (do|start on|update|touch|implement|create), (do|fix|handle) (it|that|this|them) (later|tomorrow|another time), can wait$,
    (continue|keep going|resume|finish) (it|this|) (later|tomorrow|another time), ^(yeah|yea) (;|) (no|dont)$,
    ^(sure|ok|okay|yes) (;|) but not (now|yet|today)$, ^(ill|i will) (update|write|commit|push|merge), ^wait on, (is|are) fine as (is|it is|they are),
    ^tomorrow$, ^i (dont|do not) think so$, i didnt (say|tell you to) (keep going|continue|go on),
    (ill|i will|i can) (do|handle|take care of|take) (it|that|this|those|them) (from here|), myself, by hand$,
    (thats|that is) (all|enough|it) (for now|for today|)$, (were|we are) (good|done) (here|for now|for today|)$,
    (im|i am) (good|done) (here|for now|for today), for now$, (park|defer|postpone|ignore) (it|that|this)
  Not: >-
    not, dont, do not, never, doesnt, does not, didnt, did not, isnt, arent, wasnt, cant, cannot, wont, shouldnt,
    havent, hasnt, without, nothing, no, (dont|do not) (want|need) you to, (dont|do not) have to
  Contrast: but, however, instead, rather, actually, though, although, except, only, ^wait, before (that|we|you), ^first
  Fault: >-
    error, errors, fail, fails, failed, failing, failure, broken, broke, breaks, bug, wrong, incorrect, crash, crashes,
    crashed, exception, traceback, panic, fatal, undefined, denied, still, missing,
    (doesnt|does not|didnt|did not|not|isnt|wont) (work|working|show|showing|load|loading|compile|build|appear|help|right|correct|fixed|there|good),
    no (change|difference|luck|effect), nothing (happens|happened|changed), (dont|do not|cant|cannot) (see|find),
    same (error|issue|problem|thing), problem, regression, stale, weird, ugly, confusing, worse, blank, stuck,
    (im|i am|i keep) (getting|seeing), i (get|got|see) (this|an|a), not found, unknown, invalid, unexpected, refused,
    timeout, timed out, anymore, no longer, empty, duplicate, duplicated, mismatch, (is|are|looks) off, hangs, freezes,
    overlaps, cut off, disappeared, gone, persists, continues, issue is, mistake, typo, (high|medium|low) severity,
    ^(high|medium|low) :, warning, too (long|big|small|much|many|slow|verbose|short|complex|large|wide)
  Blame: >-
    you (forgot|missed|broke|didnt|did not|havent|removed|deleted|ignored|said|were supposed|should have|misunderstood|left|changed),
    i (said|meant|asked|told you|wanted|was talking), i mean, not what i, (dont|do not) (like|want|need|think),
    why (didnt|would|arent|havent) you, (thats|that is|this is|its|it is) not
  Change: >-
    revert, undo, redo, rewrite, rename, replace, change, remove, drop, move, swap, make (it|them|the|this), get rid of,
    simplify, shorten, shorter, simpler, smaller, bigger, larger, longer, tighter, cleaner, clearer, wider, more,
    differently, back to, limit, switch, mention, include, reduce, keep, put, adjust, tweak
  Should: >-
    should, must, needs to, need to, has to, have to, supposed to, make sure, better, i want, id like, i would like,
    i need, we need, ideally, expected, i expect, always
  Doubt: >-
    not sure, i wonder, wondering, i doubt, (dont|do not) (understand|get|follow|know), confused, curious, concerned
  Challenge: >-
    ^(isnt|arent|doesnt|didnt|wouldnt|shouldnt|wasnt|cant|couldnt), ^dont (we|you),
    (is|would|should|could|can|does|did) (it|we|this|that) not,
    why (not|dont|isnt|doesnt|cant|do we|are we|is it|is there|would we), are you sure, ^(hmm|hm|erm|ugh|huh),
    do we really
  Suggest: (can|could|should|shall) we, we (could|might), (what|how) about, what if
  Hedge: i think, i guess, i feel, i believe, maybe, perhaps, probably, seems, looks like, might
  Ask: >-
    ^(what|whats|why|how|hows|where|wheres|when|which|who|is|are|does|did|was|were|has|would|will|should|question|any),
    ^(do|have) (we|you|i|they), ^(can|could) (i|it|this|that), (what|how|why) (is|are|do|does|would|can)
  Explain: >-
    explain, tell me, show me, describe, summarize, summarise, give me, walk me through, clarify,
    ^(look|check|review|read|investigate|analyze|verify|research|compare|list|find|see), look (at|into), take a look
  Also: >-
    also, ^now, another, as well, additionally, in addition, one more, btw, by the way, ^next, ^next ;,
    next (one|step|task|item|phase) :, new (task|feature|question), after that, afterwards
  Choose: >-
    i like, option, options, go with, (lets|) go for, ^use, lets use, prefer, id go, pick, choose, stick (with|to),
    approach, alternative, variant, number, the (latter|fourth|last), (fourth|last) (one|option)
  First: ^first$, the (first|former), first (one|option)
  Second: ^second$, the second, second (one|option)
  Third: ^third$, the third, third (one|option)
  Report: >-
    ^done, (its|it is|all|thats) done, merged,
    ^(pushed|deployed|installed|restarted|added|created|updated|fixed|set|finished|connected|enabled|published|saved|ran|tested|pasted),
    logged in,
    (i|ive|i have|i just|i already) (did|done|ran|added|created|set|installed|restarted|pushed|updated|fixed|changed|tried|got|deployed|enabled|made|put|checked|tested),
    here (is|are|it is|you go), heres, it (works|worked), works now, attached
  Action: >-
    fix, implement, add, create, write, update, run, apply, build, make, start, test, draft, clean, cleanup, address,
    tackle, execute, generate, install, refactor, delete, set up, plan, investigate, try, ^do, work on, open, kick off,
    file, bump, wire, take
  Deliver: commit, push, merge, pr, pull request, deploy, release, publish, ship, open (a|the) pr, rebase
stop:
  Minor: >-
    the, an, a, to, of, in, on, for, with, at, by, from, as, and, if, is, are, was, be, i, we, you, me, my, our, your,
    its, it, that, this, so, up, into, there, have, has, will, one, some, any, can, do, now, then, these, those, them,
    not, no, i (could|can) not, but, just, also
  Offer: >-
    (do you|you|) want me to, (would|do) you like (me|us) to, (shall|should|may) (i|we), ^can i, (do you|) want to,
    would you like to, ^(would you like|do you want|want), ok (to|if i), okay (to|if i),
    ^(proceed|continue|go ahead|approve|go|commit|push|apply|implement|merge) ?, ^approve$, good to go ?, say the word,
    (just|) say (so|go|yes), give (me|) the (word|go|go ahead|nod|ok|green light), on your (word|go),
    (with|need|awaiting) your (approval|go ahead|ok|confirmation), confirm and ill
  Could: >-
    i (can|could) (also|), happy to, if (you|youd) (want|like|prefer|rather), if you would like,
    let me know if (you|youd) (want|like|would like) (me to|), (id|i would) be (happy|glad) to,
    if (thats|) (useful|helpful), if that helps
  Ready: ready (to|for|when), (when|whenever) (youre|you are) ready, (when|whenever) you (are|want|like|say), when ready
  Confirm: >-
    (can|could) you confirm ?, (look|looks|sound|sounds|feel|seem) (right|good|correct|ok|okay|reasonable), make sense,
    (does|would) (this|that) (work|match|capture|fit|align), is (this|that) (correct|right|ok|okay|what you),
    (are you|) happy with, ^(agree|agreed|confirm|ok|okay) ?, work for you
  Open: >-
    ^(which|what|whats|how|where|who|when|why), which (one|option|approach|do|would|of|way|direction),
    (what|how) (do|would|should), ^(thoughts|any preference)
  Or: or, either, alternatively, versus, vs
  OrAdjust: >-
    or (do you want to|would you like to|want to|would you like me to|do you want me to|would you prefer to|would you rather|should (i|we)|) (adjust|tweak|change|discuss|refine|review|revise|modify|wait|hold|leave|skip|stop|pause|scope|keep it|call it|pick a different),
    or (is there|are there) (anything|something|any), or tell me what to (change|adjust), or not,
    or (anything|something) else, or (are you|is this|is that) (good|set|enough|fine)
  Decide: >-
    prefer, preference, your (call|take|choice|pick|decision|thoughts), pick, choose, select, decide, option, options,
    (would you|youd) rather, up to you, reply with, let me know (which|what|how), ^which (path|route),
    tell me (which|what|how|about|more), questions, clarify, did you mean, do you mean,
    please (provide|describe|specify)
  Recommend: >-
    recommend, recommended, recommendation,
    (i|id|i would) (suggest|lean|go with|pick|vote|choose|start with|favor|prefer),
    my (lean|pick|vote|suggestion|preference|take|read|instinct), leaning,
    (is|seems|feels) (the|) (best|cleanest|simplest|safest|better|most|right), preferred, if i had to pick,
    id (say|do|use), ^go with, my default
  Courtesy: >-
    anything else,
    (let me know|tell me|shout) if (you need|you have|theres|there is|anything|you run into|you hit|you see|something),
    feel free, (what|how) (else|) can i (help|do for), hope (this|that) helps, (any|) (other|more|further) questions,
    youre welcome, need anything
  Need: >-
    over to you, (let me know|tell me|ping me) (when|once|after|what happens|the result|the results|how it goes),
    (once|after) (you|youve|you have|thats|its), when (you|youve) (merge|merged|have|done|finish),
    (youll|you will|you) (need|have) to, you must, i need (you|your|the|a|an|access),
    (i|) (cant|cannot|can not|am unable to|dont have|do not have|couldnt) (access|proceed|continue|run|push|log|reach|do|go|connect|deploy),
    unable to, (can|could) you, manual (testing|verification|test|qa), pausing, paste,
    (waiting|wait) (for|on) (you|your), ready for (your|you), blocked, only you, manually, yourself,
    on your (side|end|machine)
  Instruct: >-
    ^(please|verify|test|visit|run|try|restart|reload|refresh|open|go to|click|check|merge|rerun|set|log in|sign in|send me),
    please (run|try|restart|merge|check|log|add|set|share|send), you can, give it a
  Access: >-
    credential, credentials, password, api key, token, secret, permission, permissions, access, login, log in, sign in,
    authenticate, authentication, sudo, 2fa, otp, expired
  Wait: >-
    running$, in the background, (still|now|is|are|currently) running, waiting (for|on),
    (ill|i will) (wait|report|check back|be notified|let you know|update you|post|pick up|get notified),
    (when|once|as soon as) (it|they|that|ci|the build|the run|the tests|the agent|the agents|both|all) (finishes|finish|completes|complete|lands|land|is done|are done|returns|return|reports|report|passes|comes back),
    in progress, in flight, standing by, monitoring, notification, kicked off, launched, polling, eta
  Intend: >-
    ill, i will, let me, let me know, so (that|) (i|we) can, ^(proceeding|starting|continuing), ill (start|proceed),
    next is
  Pending: >-
    still (open|left|missing|pending|outstanding) :, still to (do|come),
    ^(remaining|remaining work|todo|to do|left|next up) :, left to do, (whats|what is) left (is|:), what remains is,
    (the|my) next step (is|will be|would be), (i|we) still (need|have) to, (next|now) (ill|i will|let me|i need to),
    ill (now|next|continue with), ^(im|i am) (now|) (going|about) to, ^moving on to,
    ^let me (now|run|check|look|fix|update|start|try|add),
    (files|tasks|steps|items|tests) (remain|to go|are left|are still left|still remain)$, ^i stopped (after|at|before),
    ^i havent (updated|touched|added|written|implemented|converted|finished),
    (i|) havent (yet|) (done|started|got to|gotten to|had a chance|had time)
  Remain: >-
    remaining, remains, remain, still (open|need|needs|left|pending|missing|have to), next (step|steps), todo, not yet,
    yet to, outstanding, (more|files|tasks) to go, so far, havent, the rest, follow up
  Finished: >-
    nothing (is|) (left|remains|remaining) (to do|), done, complete, completed, fixed, committed, pushed, merged, pass,
    passes, passing, passed, green, updated, added, created, removed, implemented, clean, successfully, finished,
    summary, resolved
