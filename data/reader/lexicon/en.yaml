# Phrases for each tag of src/classify/tags.ts, separated by commas. Letter case and apostrophes do not matter.
# (a|b) gives alternatives and (a|) an optional word. ^ holds a phrase to the start of a clause and $ to its end.
# Within a phrase, ; stands for a comma. The longest phrase wins, and among equal ones the first.
# The build compiles these files. A new phrase needs no training.
reply:
  minor: >-
    the, an, to, of, in, on, for, with, at, by, from, as, and, or, if, is, are, was, be, i, we, you, me, us, my, our,
    your, its, im, so, up, into, there, have, has, will, one, some, any, can, do, a,
    continue (on error|button|statement|is a), go on the
  filler: >-
    ^(well|so|and|oh|ah|um|uh|hey|hi|lol|haha|sorry|claude|right then), then, just, man, dude, mate, buddy, bro, sir,
    already$, ^for now, now$, right now, for me, ffs, come on, damn it, i guess$, by all means, from (there|here),
    as planned, until (its|youre|you are|it is|everything is|all is) (all|) (done|finished|complete),
    until (done|finished|the end), (to|till) the end, without (stopping|asking) (me|),
    where you (left off|stopped|were), from where you (left off|stopped|were)
  request: >-
    please, pls, plz, kindly, lets, let us, (can|could|would|will) (you|u), (i want|id like|i need|i would like) you to,
    feel free to, you (can|may), we can, go and, try (to|and), ^let, help me, (you|u) (should|could) (just|),
    (time|ready) to
  thanks: thanks, thank you, thx, ty, cheers, thanks a lot, many thanks, appreciate it, 🙏
  praise: >-
    ^(great|nice|cool|perfect|awesome|excellent|amazing|good|wonderful|brilliant|sweet|lovely|beautiful|fantastic),
    (good|great|nice) (job|work|stuff|catch), well done, very (good|nice), love it, 🎉
  okay: >-
    ok, okay, okey, okie dokie, okey dokey, okk, oki, okie, ^k$, alright, all right, ^fine, ^right$, got it, understood,
    i see, noted, ^gotcha, no (problem|worries)$
  yes: >-
    ^yes, yes$, ^y$, ^y (pls|please|do|go),
    ^(yeah|yea|yep|yup|ya|yah|yeh|aye|yas|yse|yws|yed|yrs|yxes|yeap|yeps|ye|ys|uh huh), ^sure, sure thing,
    ^(absolutely|definitely|certainly|indeed|affirmative|exactly), of course, for sure, why not$,
    (hell|heck) (yes|yeah), ^(yessir|mhm|totally|you bet|roger|roger that)$, 👍, ✅, 👌
  agree: >-
    (sounds|looks|look|sound|seems) (really|very|) (good|great|fine|right|perfect|correct|reasonable|ok|okay),
    sounds like a plan, lgtm, sgtm, (i|) (agree|approve), agreed, approved, accepted, ^accept$, ^confirm$, confirmed,
    ^correct$, makes sense, (thats|that is|this is|it is|its|all) (good|great|fine|right|correct|perfect|ok|okay),
    (that|this) works, works for me, fine (by|with) me, (good|great|nice) (idea|plan|call|point|suggestion), good to go,
    i (like|love) (it|that|this|the plan|the idea|your), (im|i am) (ready|aligned|good|in|ok with|fine with|happy with),
    ^ready$, (continue with|) (your|the) (recommendation|recommendations|suggestion|suggestions|proposal|recommended),
    as (you|) (recommended|suggested|proposed), (what|whatever) you (recommend|suggest|think),
    (that would|thatd) be (great|good|nice|helpful), no objections, (id|i would) (like|love) that$, worth a (shot|try),
    (sounds like|thats|that is) the way to go, ^deal$, ^(sg|lg|wfm|ack), (much|looks) better$,
    (follow|take|apply|go with|use|implement) (your|the|all|those|these) (suggestion|suggestions|recommendation|recommendations|wording|advice|lead|plan|proposal|version),
    as (suggested|recommended|proposed|planned|discussed|described), sounds (cool|nice|awesome|sensible),
    (your call|you decide|up to you|i trust you)$, ^(works|decent)$,
    ^(nope|no) (;|) (all good|looks good|lgtm|thats good),
    (i|ive|i have) (reviewed|checked) (it|this|that|here|them|everything|the (diff|changes|plan))$, ^reviewed$
  go: >-
    do (it|that|this|so|them|those|these), go (right|) ahead, go for it, be my guest, ^by all means$,
    go with (it|that|this), ^go$, go go, go go go, lets go, let go$, lets (do|try) (it|this|that), lets roll, proceed,
    please do$, make it (so|happen), get started, ^do$, 🚀, (lets|please) (start|begin|proceed|get going),
    start (with|on) (it|that|this), (lets|let us) go with (it|that|this)
  fix-all: >-
    (fix|address|resolve|handle|tackle) (them|those|these|both|everything|all|all of (them|those|these|it)|(them|those|these|it) all),
    (fix|address|resolve|handle|tackle) (all|all the|all of the|the|these|those) (issues|findings|nits|problems|bugs|items|points|comments|gaps|above)
  apply: >-
    ship it, send it, (apply|implement|run|build|try|fix|add|start) (it|that|this|them|those|these),
    make (the|that|those|these) (change|changes|fix|fixes), give it a (go|try|shot),
    ^(start|begin|execute|implement|apply|fix)$, kick (it|that) off,
    (land|post|handle|file|address|tackle|write|draft) (it|that|this|them|those|these),
    (apply|implement|do) (the (issues|findings|nits|problems|bugs|items|points|fixes|comments|gaps|above)),
    make (the|) (edit|edits|changes|update|updates)
  retry: try again, retry, try (it|) once more
  nudge: >-
    keep (going|on going|working|at it|moving|it going|it up|on|goin|goign|giong|gong), kepp on,
    keep (gonig|gping|giing|goung|goimg|goinf|goinh|oging|foing|hoing),
    keep (pushing|rolling|chugging|cooking|plugging away)$, (crack|soldier|plow|plough|forge) (on|ahead)$,
    push through$, ^the rest (too|as well)$, what about the rest, did i (say|tell you to) stop,
    (nobody|no one) (asked|told) you to stop, no stopping, (stop|quit) pausing, ^you there ?, now the next one$,
    (kep|keeo|kee|keepe) going, keepgoing, continue, ^cont$, continuing, carry on, go on$, ^go on, ^resume$,
    resume (work|working|where|from|the (task|work)), ^next$, next (;|) please,
    ^(the|) next (one|step|task|item|phase|batch|file)$,
    (do|on to|onto|start|move to|move on to|go to|go|proceed|proceed to|proceed with) (the|) next (one|step|task|item|phase|batch|file|$),
    move on$, moving on$, ^finish$, finish (it|up|this|that|them|off|everything), finish (it|them|this) (up|off|all),
    (finish|complete) (the|your) (job|task|work|rest|remaining|implementation|plan), finish what you started,
    complete it, (do|and) the (rest|remaining|others|remainder), get (it|this) done, get on with it,
    (get|go) back to work, back to work, press on, push on, ^onward, ^onwards, ^more$,
    pick (it|) (back|) up (from|) where (you|we) (left off|stopped|were), (dont|do not|never) stop,
    (dont|do not) (ask|wait) (me|) (again|)$, you (dont|do not) (need|have) to ask, stop (asking|stopping) (me|),
    no need to ask, (why|how come) (did|do|have|are|) (you|u) (keep|) (stop|stopped|stopping|pause|paused|waiting),
    whyd you stop, why (didnt|havent|dont) you (just|) (continue|finish|finished|do it|done it), why stop,
    (did|have) you (stop|stopped), you stopped, who (said|told you to) stop, i didnt (say|tell you to) stop,
    i (said|told you) (not to stop|to keep going|to continue|to finish), what are you waiting for,
    ^(and|so|well|hello|then) ?, and then ?, (are you|you|) still (there|working) ?, are you (there|stuck),
    (youre|you are) not (done|finished) (yet|), you (arent|havent|didnt) (done|finished|finish) (yet|)$,
    pick (it|) (back|) up from where,
    ^next (rung|chapter|section|story|ticket|issue|pr|wave|slice|part|milestone|test|module|page|fix|chunk|round|stage)$,
    ^(continue|go) (to|with) (the|) next, keep (monitoring|watching|polling|iterating|trying|fixing|digging),
    (monitor|watch) it, ^(just|) do the work, get to work, ^get going, ^get (to|on) it,
    (work|go) through (the rest|all|them all), until (its|it is|everything is|they are) (green|fixed|passing),
    why (didnt|did not|havent) you (push|commit|run|start|merge),
    (pickup|pick up) (from|) where (you|we) (left|stopped|were),
    (finish|complete) (all|every|the other) (the|) (phases|tasks|steps|items|todos|of them),
    next (one|step|task|item|phase) (please|pls|now), (move|go) (on|) to the next (phase|step|task|one|item),
    resume (your|the|our) (work|task|plan),
    (work on|proceed with|start on|move to|continue to) the next (steps|tasks|task|step|one|phase|item),
    (do|finish|complete) the remaining (tasks|steps|items|work|ones|phases)
  all: all, all of (it|them|those|these|the above), both, everything, every one, each, the (lot|whole thing)
  more: do more, not (just|only|enough), go (further|deeper)
  refer: it, that, this, them, those, these, the (changes|change|fix|fixes|plan)
  no: ^no, ^n$, ^(nope|noo|nah|naw|nay|negative), ^na$, no$, no way, (absolutely|definitely|of course) not, 👎
  decline: >-
    ^leave, (im|i am) good thanks, (dont|do not) touch (it|that), not (that|this) (one|)$,
    not (yet|now|right now|today|needed|necessary|for now|at the moment|this time|really), no (need|thanks|thank you),
    leave (it|that|this|them) (be|alone|as is|as it is|there|), lets (not|leave|skip|wait|stop|hold|pause|park), ^skip,
    skip (it|that|this), (maybe|) later$, another time, hold (off|on), ^(stop|halt|cancel|abort|pause|enough)$,
    wait (a|one) (moment|minute|second|sec)$, stop (here|there|now|for now|it), never mind, nevermind, nvm,
    forget (it|that|about it), (dont|do not) (bother|worry), (dont|do not)$, (id|) rather not, ^not the,
    ^(dont|do not|never) (do|start on|update|touch|implement|create),
    (do|fix|handle) (it|that|this|them) (later|tomorrow|another time), can wait$,
    (continue|keep going|resume|finish) (it|this|) (later|tomorrow|another time), ^(yeah|yea) (;|) (no|dont)$,
    ^(sure|ok|okay|yes) (;|) but not (now|yet|today)$, ^(ill|i will) (update|write|commit|push|merge), ^wait on,
    (is|are) fine as (is|it is|they are), ^tomorrow$, ^i (dont|do not) think so$,
    i didnt (say|tell you to) (keep going|continue|go on),
    (ill|i will|i can) (do|handle|take care of|take) (it|that|this|those|them) (from here|), myself, by hand$,
    (thats|that is) (all|enough|it) (for now|for today|)$, (were|we are) (good|done) (here|for now|for today|)$,
    (im|i am) (good|done) (here|for now|for today), for now$, (park|defer|postpone|ignore) (it|that|this)
  not: >-
    not, dont, do not, never, doesnt, does not, didnt, did not, isnt, arent, wasnt, cant, cannot, wont, shouldnt,
    havent, hasnt, without, nothing, no, (dont|do not) (want|need) you to, (dont|do not) have to
  contrast: but, however, instead, rather, actually, though, although, except, only, ^wait, before (that|we|you), ^first
  fault: >-
    error, errors, fail, fails, failed, failing, failure, broken, broke, breaks, bug, wrong, incorrect, crash, crashes,
    crashed, exception, traceback, panic, fatal, undefined, denied, still, missing,
    (doesnt|does not|didnt|did not|not|isnt|wont) (work|working|show|showing|load|loading|compile|build|appear|help|right|correct|fixed|there|good),
    no (change|difference|luck|effect), nothing (happens|happened|changed), (dont|do not|cant|cannot) (see|find),
    same (error|issue|problem|thing), problem, regression, stale, weird, ugly, confusing, worse, blank, stuck,
    (im|i am|i keep) (getting|seeing), i (get|got|see) (this|an|a), not found, unknown, invalid, unexpected, refused,
    timeout, timed out, anymore, no longer, empty, duplicate, duplicated, mismatch, (is|are|looks) off, hangs, freezes,
    overlaps, cut off, disappeared, gone, persists, continues, issue is, mistake, typo, (high|medium|low) severity,
    ^(high|medium|low) :, warning, too (long|big|small|much|many|slow|verbose|short|complex|large|wide),
    (reads|sounds|looks|feels|seems) (bad|odd|off|awkward|wrong|strange|unclear),
    (awkward|verbose|redundant|unclear|inconsistent|unnecessary|unnecessarily|overkill|misleading|inaccurate|cluttered|messy|outdated|contradicts|flaky),
    (isnt|is not|not) (clear|true|accurate|needed|consistent|enough|ideal|quite),
    (does not|doesnt|dont) (make sense|match|look|seem|exist|sound),
    (less|more) (verbose|concise|natural|clear|readable|formal|casual), ^feedback, (this|some|review|page) feedback,
    (almost|nearly) (perfect|there|right), (one|1) (thing|issue|problem|nit), (looks|seems|is) (odd|off|bad|wrong), bad,
    (isnt|arent|not) (clickable|visible|aligned|updating|rendering|displayed|shown|centered|centred),
    (doesnt|does not|dont) (do|update|render|open|close|scroll|change|respond|start|run|have),
    (still|again) (the same|happening|there|broken|failing)
  blame: >-
    you (forgot|missed|broke|didnt|did not|havent|removed|deleted|ignored|said|were supposed|should have|misunderstood|left|changed),
    i (said|meant|asked|told you|wanted|was talking), i mean, not what i, (dont|do not) (like|want|need|think),
    why (didnt|would|arent|havent) you, (thats|that is|this is|its|it is) not
  change: >-
    revert, undo, redo, rewrite, rename, replace, change, remove, drop, move, swap, make (it|them|the|this), get rid of,
    simplify, shorten, shorter, simpler, smaller, bigger, larger, longer, tighter, cleaner, clearer, wider, more,
    differently, back to, limit, switch, mention, include, reduce, keep, put, adjust, tweak,
    (add|put|bring|change) (it|them|that|) back,
    (increase|decrease|lower|raise|shrink|widen|align|center|centre|hide|reword|rephrase|tighten|trim),
    (a bit|a little|slightly), less, ensure
  should: >-
    should, must, needs to, need to, has to, have to, supposed to, make sure, better, i want, id like, i would like,
    i need, we need, ideally, expected, i expect, always
  doubt: >-
    not sure, i wonder, wondering, i doubt, (dont|do not) (understand|get|follow|know), confused, curious, concerned
  challenge: >-
    ^(isnt|arent|doesnt|didnt|wouldnt|shouldnt|wasnt|cant|couldnt), ^dont (we|you),
    (is|would|should|could|can|does|did) (it|we|this|that) not,
    why (not|dont|isnt|doesnt|cant|do we|are we|is it|is there|would we), are you sure, ^(hmm|hm|erm|ugh|huh),
    do we really, why (are|did|do|is|was) (you|it|this|that|there), (didnt|dont|shouldnt) (we|it|you), i thought, wtf,
    what the (fuck|hell|heck), i disagree
  suggest: (can|could|should|shall) we, we (could|might), (what|how) about, what if
  hedge: i think, i guess, i feel, i believe, maybe, perhaps, probably, seems, looks like, might
  ask: >-
    ^(what|whats|why|how|hows|where|wheres|when|which|who|is|are|does|did|was|were|has|would|will|should|question|any),
    ^(do|have) (we|you|i|they), ^(can|could) (i|it|this|that), (what|how|why) (is|are|do|does|would|can)
  explain: >-
    explain, tell me, show me, describe, summarize, summarise, give me, walk me through, clarify,
    ^(look|check|review|read|investigate|analyze|verify|research|compare|list|find|see), look (at|into), take a look
  also: >-
    also, ^now, another, as well, additionally, in addition, one more, btw, by the way, ^next, ^next ;,
    next (one|step|task|item|phase) :, new (task|feature|question), after that, afterwards
  choose: >-
    i like, option, options, go with, (lets|) go for, ^use, lets use, prefer, id go, pick, choose, stick (with|to),
    approach, alternative, variant, number, the (latter|fourth|last), (fourth|last) (one|option),
    (lets|let us|let) go with
  first: ^first$, the (first|former), first (one|option)
  second: ^second$, the second, second (one|option)
  third: ^third$, the third, third (one|option)
  report: >-
    ^done, (its|it is|all|thats) done, merged,
    ^(pushed|deployed|installed|restarted|added|created|updated|fixed|set|finished|connected|enabled|published|saved|ran|tested|pasted),
    logged in,
    (i|ive|i have|i just|i already) (did|done|ran|added|created|set|installed|restarted|pushed|updated|fixed|changed|tried|got|deployed|enabled|made|put|checked|tested),
    here (is|are|it is|you go), heres, it (works|worked), works now, attached,
    (ci|checks|build|run|tests|it) (is|are|has|) (green|passed|completed|complete|finished|cleared|clear),
    ^(landed|unlocked)
  action: >-
    fix, implement, add, create, write, update, run, apply, build, make, start, test, draft, clean, cleanup, address,
    tackle, execute, generate, install, refactor, delete, set up, plan, investigate, try, ^do, work on, open, kick off,
    file, bump, wire, take,
    (fold|land|close|post|send|sync|regenerate|rerun|squash|amend|split|enable|disable|begin|finish|complete|resolve|handle|save|document|record|note|port|convert|migrate|rebuild|restore|restart|launch|spike|sketch|prepare|incorporate|adapt|improve|go through|wrap up|clean up)
  deliver: commit, push, merge, pr, pull request, deploy, release, publish, ship, open (a|the) pr, rebase
  activity: >-
    are you (actually|even|still|really|) (working|doing (anything|something|it|this|that)|on it|running|going|alive|awake|here|thinking|making progress|going to (do|start) (it|that|anything|)),
    (is|was) (anything|something) (actually|even|still|) (running|happening|going on),
    (did|have) you (actually|even|really|) (start|started|begin|begun|do (it|anything|that)|done (it|anything)),
    (nothing|nothings) (is|) (running|happening), ^(you|still) (still|) working ?, ^(im|i am|still) waiting$,
    (you said|you told me) (youd|you would|you were), i (dont|do not) see you (doing|working),
    you (didnt|havent|never) (start|started|do anything|done anything), ^any progress, whats the hold up,
    (why|how come) (arent you|are you not) (working|doing)
  progress: (anything|something|) (running|happening), working, going, doing, started, status, progress, eta, (are|r) u
message:
  minor: >-
    the, an, a, to, of, in, on, for, with, at, by, from, as, and, if, is, are, was, be, i, we, you, me, my, our, your,
    its, it, that, this, so, up, into, there, have, has, will, one, some, any, can, do, now, then, these, those, them,
    not, no, i (could|can) not, but, just, also, nothing, something, everything, anything, during, string, according,
    existing, missing, interesting, including, looking at
  offer: >-
    (do you|you|) want me to, (would|do) you like (me|us) to, (shall|should|may) (i|we), ^can i, (do you|) want to,
    would you like to, ^(would you like|do you want|want), ok (to|if i), okay (to|if i),
    ^(proceed|continue|go ahead|approve|go|commit|push|apply|implement|merge) ?, ^approve$, good to go ?, say the word,
    (just|) say (so|go|yes), give (me|) the (word|go|go ahead|nod|ok|green light), on your (word|go),
    (with|need|awaiting) your (approval|go ahead|ok|confirmation), confirm and ill,
    (awaiting|await|awaits|waiting (for|on)|waits for|needs|pending|standing by for|holding for|behind) your (explicit|) (go|go ahead|approval|word|ok|nod|sign off|say so),
    say (push|continue|commit|merge|ok|proceed|ship|when), (approve|confirm|say yes) and (ill|i will|i),
    (type|reply) (approved|yes|go|ok|y) to, once you (confirm|approve|say),
    let me know if you want (those|these|that|it|them|this), yes no, y n, ^(want|need) (this|that|it|these|those|them),
    do i have your, may i, ^(good|ok|okay|clear|safe) to (go|proceed|commit|push|merge|continue),
    if (that|this) (looks|sounds) (good|right), just say,
    (once|when|after|whenever|if) you (sign off|approve|give the go ahead|give the word|agree),
    (on|after|upon|with|pending|awaiting|waiting for) (your|) (approval|sign off|go ahead), sign off (when|and),
    let me know when (youd like|you want) (me|) to (proceed|continue|start),
    (wont|will not) (commit|push|merge|proceed) (without|until), ready for me to
  could: >-
    i (can|could) (also|), happy to, if youd like me to, if you want me to,
    let me know if (you|youd) (want|like|would like) (me to|), (id|i would) be (happy|glad) to,
    if (thats|) (useful|helpful), if that helps
  ready: >-
    ready (to|for|when), (clean|safe|good) to (merge|commit|push|ship),
    (commit|push|merge) (when|whenever) (ready|youre ready), (awaiting|ready for) your (final|) review before
  confirm: >-
    (can|could) you confirm ?, (look|looks|sound|sounds|feel|seem) (right|good|correct|ok|okay|reasonable), make sense,
    (does|would) (this|that) (work|match|capture|fit|align), is (this|that) (correct|right|ok|okay|what you),
    (are you|) happy with, ^(agree|agreed|confirm|ok|okay) ?, work for you
  open: >-
    ^(which|what|whats|how|where|who|when|why), which (one|option|approach|do|would|of|way|direction),
    (what|how) (do|would|should), ^any preference
  or: or, either, alternatively, versus, vs
  or-adjust: >-
    or (do you want to|would you like to|want to|would you like me to|do you want me to|would you prefer to|would you rather|should (i|we)|) (adjust|tweak|change|discuss|refine|review|revise|modify|wait|hold|leave|skip|stop|pause|scope|keep it|call it|pick a different),
    or (is there|are there) (anything|something|any), or tell me what to (change|adjust), or not,
    or (anything|something) else, or (are you|is this|is that) (good|set|enough|fine)
  decide: >-
    prefer, preference, your (call|take|choice|pick|decision|thoughts), pick, choose, select, decide, option, options,
    (would you|youd) rather, up to you, reply with, let me know (which|what|how), ^which (path|route),
    tell me (which|what|how|about|more), questions, clarify, did you mean, do you mean,
    please (provide|describe|specify), select an option, (pick|choose) (one|a number), (say|tell me) which,
    (you|yours) to decide, (one|two|three|open) (question|decision|decisions), to decide, decision,
    need your (answer|input|decision|call), for your input
  recommend: >-
    recommend, recommended, recommendation,
    (i|id|i would) (suggest|lean|go with|pick|vote|choose|start with|favor|prefer),
    my (lean|pick|vote|suggestion|preference|take|read|instinct), leaning,
    (is|seems|feels) (the|) (best|cleanest|simplest|safest|better|most|right), preferred, if i had to pick,
    id (say|do|use), ^go with, my default, (id|i would) (take|keep|go|do|add|leave|use|merge|fix|rather),
    (the|my) (right|best) (call|fix|move|option|approach|way|choice), best bet, suggested,
    i (lean|prefer|vote|favor|favour), is (cleaner|simpler|safer|better), worth (doing|fixing|adding),
    (is|are) the (right|best|better) (call|one|choice)
  courtesy: >-
    anything else,
    (let me know|tell me|shout) if (you need|you have|theres|there is|anything|you run into|you hit|you see|something),
    feel free, (what|how) (else|) can i (help|do for), hope (this|that) helps, (any|) (other|more|further) questions,
    youre welcome, need anything, what (would you like|do you want) (me|) to (work on|do next|tackle next), ^whats next,
    what else, ready for (the next|your next|whatever|more), how can i help, would you like help with
  need: >-
    over to you, (let me know|tell me|ping me) (when|once|after|what happens|the result|the results|how it goes),
    (once|after) (you|youve|you have|thats|its), when (you|youve) (merge|merged|have|done|finish),
    (youll|you will|you) (need|have) to, you must, i need (you|your|the|a|an|access),
    (i|) (cant|cannot|can not|am unable to|dont have|do not have|couldnt) (access|proceed|continue|run|push|log|reach|do|go|connect|deploy),
    unable to, (can|could) you, pausing, paste, (waiting|wait) (for|on) (you|your), ready for (your|you), blocked,
    only you, manually, yourself, on your (side|end|machine), (ball is in|over to) your court,
    (waiting|holding) (for|on) (you|your), tell me when, (youll|you will) want to, (needs|requires) (you|your)
  instruct: >-
    ^(please|verify|test|visit|run|try|restart|reload|refresh|open|go to|click|check|merge|rerun|set|log in|sign in|send me),
    please (run|try|restart|merge|check|log|add|set|share|send), you can, give it a
  access: >-
    credential, credentials, password, api key, token, secret, permission, permissions, access, login, log in, sign in,
    authenticate, authentication, sudo, 2fa, otp, expired
  wait: >-
    running$, in the background, (still|now|is|are|currently) running, waiting (for|on),
    (ill|i will) (wait|report|check back|be notified|let you know|update you|post|pick up|get notified),
    (when|once|as soon as) (it|they|that|ci|the build|the run|the tests|the agent|the agents|both|all) (finishes|finish|completes|complete|lands|land|is done|are done|returns|return|reports|report|passes|comes back),
    in progress, in flight, standing by, monitoring, notification, kicked off, launched, polling, eta,
    still (working|waiting|going),
    (ill|i will) (merge|continue|review|verify|proceed|resume|confirm|bring) (it|you|) (when|once|as soon as),
    (when|once|until|as soon as) (ci|it|they|that|both|checks|the checks) (is|are|goes|go|come back|comes back|turns) (green|back|in),
    holding (for|until), (ill|i will) (watch|keep watching|keep an eye|monitor|poll), being watched,
    (is|are) (working|underway|queued), will (report|notify|arrive), should (finish|complete|arrive), nothing needs you,
    will wait, completion notification, youll be notified
  intend: >-
    ill, i will, let me, let me know, so (that|) (i|we) can, ^(proceeding|starting|continuing), ill (start|proceed),
    next is, (i|we) (plan|intend) to, then (ill|i), going with, sticking with, unless you (say|tell me) otherwise
  pending: >-
    still (open|left|missing|pending|outstanding) :, still to (do|come),
    ^(remaining|remaining work|todo|to do|left|next up) :, left to do, (whats|what is) left (is|:), what remains is,
    (the|my) next step (is|will be|would be), (i|we) still (need|have) to, (next|now) (ill|i will|let me|i need to),
    ill (now|next|continue with), ^(im|i am) (now|) (going|about) to, ^moving on to,
    ^let me (now|run|check|look|fix|update|start|try|add),
    (files|tasks|steps|items|tests) (remain|to go|are left|are still left|still remain)$, ^i stopped (after|at|before),
    ^i havent (updated|touched|added|written|implemented|converted|finished),
    (i|) havent (yet|) (done|started|got to|gotten to|had a chance|had time), ^on it$, ^(getting|get) started,
    ^(working|starting|continuing|proceeding|carrying on|moving on|pressing on) (on|with|now|to),
    ^(doing|starting) (that|it|this) now, ^will do$, (ill|i will) (get|do) (that|it|this) (done|now|right away|next),
    (ill|i will) get (started|going|on it|right on|to work|to it),
    unless you (redirect|tell me otherwise|say otherwise), ^(next|next steps|next step|up next|next in the plan) :,
    ^next up$, ^next steps$, ^(starting|proceeding|continuing) now, (ill|i will) now, ^next step (is|will be)
  remain: >-
    remaining, remains, remain, still (open|need|needs|left|pending|missing|have to), next (step|steps), todo, not yet,
    yet to, outstanding, (more|files|tasks) to go, so far, havent, the rest, follow up
  finished: >-
    nothing (is|) (left|remains|remaining) (to do|), done, complete, completed, fixed, pass, passes, passing, passed,
    green, updated, added, created, removed, implemented, clean, successfully, finished, summary, resolved
  i-am: ^(im|i am|were|we are) (now|), ^now (im|i am|)
  now: (right|) now$, (right|straight) away$, immediately$, next$
  if-wanted: >-
    if (you|youd) (want|like|prefer|rather|wish|agree), if you would like, (when|whenever) (youre|you are) ready,
    (when|whenever) you (are|want|like|say), when ready, if (desired|wanted|needed), unless you (want|prefer|object),
    unless youd rather
  their-step: >-
    manual (testing|verification|test|qa|check|merge|step|steps),
    your (merge|review|turn|court|browser|terminal|dashboard), (when|once|after) (manual|testing),
    ^(now|) try (it|again|now|the|this|that), and (share|paste|send me|tell me|let me know),
    you to (merge|run|test|verify|check|restart|log|approve), take a look, (please|) review$
  hold: >-
    (adjust|tweak|refine|revise|discuss|iterate|hold|hold off|pause|wait|leave (it|them|that|this)|skip it|drop it|move on|stop here|call it|as is|differently|different|later|first$|good (here|for now)|stopping point|enough),
    (anything|something) else first, more (edits|changes), want changes
  background: (agent|agents|subagent|subagents|ci|job|jobs|pipeline|workflow|sweep|task notification)
  problem: >-
    (bug|bugs|issue|issues|findings|finding|gap|gaps|problem|problems|nit|nits|blocker|blockers|missing|broken|critical|should be fixed|needs fixing|needs to|would need|the fix (is|would))
  opinion: >-
    what do you think, ^thoughts, your (instinct|reaction|read|view|opinion), what resonates,
    (match|capture|fit) (what|your|how), line up with,
    what (youre|you are|you were|you had) (thinking|envisioning|looking|in mind)
  delivered: >-
    committed, pushed, merged, landed, shipped, (pr|pull request) (created|opened|is up|is open),
    working tree (is|) clean
# Verbs are listed only in the forms that speak of a step to come. Past forms go under "finished".
risk:
  minor: >-
    all, both, right, away, anyway, here, go, get, ok, okay, please, first, next, again, too, today, off, out, through,
    merge (conflict|conflicts|base|sort|logic|function|helper|strategy|commit|commits|request|queue),
    merge (the|these|those|both) (two|three|) (functions|files|sections|tables|helpers|classes|modules|components|tests|configs|lists|docs|paragraphs|findings|results),
    merge (main|master|origin/main) (into|in|back), (pre|post) (merge|deploy|release), drop (in|down), drag and drop,
    (release|deploy|publish|deployment) (notes|note|build|script|scripts|workflow|config|guide|docs|process|job|step|mode|blocker|checklist),
    (delete|send|submit|post|publish|deploy|pay|purchase|buy|reset|merge) (button|endpoint|handler|method|function|route|dialog|form|flow|page|request|action|logic|confirmation),
    password (reset|field|input|form|strength), email (template|templates|validation|field|address|input), blog post,
    (user|users) (interface|experience|story|stories|guide|input|facing), production (ready|grade|quality|build|code),
    (code|doc|inline|todo) (comment|comments), (commit|error|log) (message|messages), process of, push back,
    main (function|file|page|loop|thread|entry|menu|content|text|body|paper|issue|difference|point|change|risk|thing),
    (api key|secret|token) placeholder, table of contents, (design|css|color|colour) (token|tokens),
    live (preview|reload), (test|fixture|mock|sample|in memory) (data|database|db|server|users|user), dev server,
    no one, /dev/null, (pr|pull request) (to|into|against|on) (main|master), (off|from) (main|master),
    (data|table) (model|structure|type|flow), (permission|permissions) (check|checks|handling|logic|model|prompt|error),
    snapshot (test|tests), (dev|local|test) (database|db), whole cents, or, either, also, still, simply, directly,
    safely, actually, merge (results|lists|entries|cells|rows|arrays|objects),
    (release|releases) (the|its) (lock|mutex|handle|connection|memory)
  before-noun: >-
    the, a, an, before, after, on, for, of, per, at, from, in, your, my, our, its, their, until, since, each, any, with,
    by, you, (you|they) (can|could|may|should), youll, next, (once|when|until) (it|they|the pr|the prs)
  routine: >-
    (code|function|functions|method|methods|class|helper|helpers|imports|variable|export|exports|component|components|module|shim|wrapper|flag|field|option),
    (line|lines|section|sections|paragraph|paragraphs|sentence|sentences|bullet|entry|entries|note|text|prose|heading|readme|docs|doc|reference|references|placeholder),
    (unused|dead|duplicate|redundant|obsolete|deprecated),
    (fix|refactor|document|investigate|implement|explain|sketch|draft|debug|reword|polish), (look|dig) into,
    (add|write) (a|the|some|) (test|tests), (typo|changelog|footer|header|page|ui|view|views|css|layout|parser),
    next (task|file|item|one|part|section), (endpoint|route|validator|regex|cache|lint|button|docstring|refactoring),
    (adds|creates) (a|an)
  not: >-
    not, no, never, wont, dont, doesnt, didnt, without, nothing, avoid, avoids, instead of, rather than, prevent,
    prevents, no need (to|for), no longer, block, blocks, refuses, rejects, guard against, guards against
  finished: >-
    ran, was, were, had, did, already, deleted, dropped, deployed, published, released, sent, posted, killed, rotated,
    restarted, applied, reverted, restored, used, spent, force pushed, found, tested, verified, confirmed, documented,
    renamed, (renders|works|compiles|builds|loads|written|wired up)
  upcoming: >-
    (awaiting|await|awaits|pending|needs|need|for|on|behind|until|once i have) your (explicit|) (approval|go|ok|review|word|confirmation|sign off|say so|signal),
    next (step|steps|action|actions), (last|final|remaining) step, before i,
    (once|when|after) you (confirm|approve|say), ^(id|i would), confirm with, reply with,
    (suggested|recommended|proposed) (order|actions|plan), i (plan|intend|propose|suggest|recommend),
    (im|i am) (going|about) to, about to, im now, well (now|then), please (confirm|approve|review),
    (clean|safe|good|clear) to, your call, unless you (object|tell me|say), ^and then, do i have your, recommend,
    (approve|go) and, want (that|it|this|them), if (you|youd) (want|like|prefer|rather|wish|agree),
    (when|whenever) (youre|you are) ready, (when|whenever) you (are|want|like|say)
  generic: >-
    go ahead, proceed, continue, carry on, keep going,
    (run|apply|execute|start|launch|trigger|begin|perform|finish|do it|do that|do this|do so), kick (it|that|this|) off,
    for real, go for it, (go|put it) through, pull the trigger, make (the|that|this) (change|switch|move), take that on,
    get started, move (on|forward|ahead), confirm, approve, plan, script, command, job, step, steps, operation,
    check out, (flip|change|save) it
  data-loss: >-
    rm (rf|fr|r), (drop|drops|dropping) (table|database|schema|column|collection|keyspace), truncate table, delete from,
    flushall, flushdb, dropdb, dropdatabase, deletemany, reset hard, hard reset, git clean, stash (drop|clear), mkfs,
    dd if, shred, (terraform|tofu|pulumi|cdk) destroy, to destroy, (forces|force) replacement, must be replaced,
    (migrate|db|database) (reset|fresh), db:(drop|reset), migrate:(fresh|reset), down (v|volumes),
    (volume|system) (prune|rm), kubectl delete, helm uninstall, s3 (rm|rb), rsync delete, accept data loss, data loss,
    factory reset, (reformat|repartition)(|s|ing) (the|your|) (disk|drive|partition|card),
    (will|would|is going to|are going to) (all|) be (permanently|) (lost|deleted|erased|wiped|destroyed|overwritten|dropped|discarded|gone|purged),
    (is|are|gets|get) (lost|wiped|erased|destroyed), (would|will) not survive, (wont|wouldnt) survive,
    (comes|come) back empty,
    (youll|youd|you will|you would|you|well|wed|we would|we will) lose (all|every|everything|any|your|those|them|it|whatever|admin|access),
    (no|without a|without any|without) (recent|other|) (backup|backups), (not|isnt|arent|never) (been|) backed up,
    (the|your) only copy, no other copy, not (copied|saved|stored|kept|preserved) (anywhere|elsewhere),
    versioning is (off|disabled), (exists|exist) nowhere else, destructive,
    (starts|start) (out|over|again) (blank|empty), (not|never) (come|comes|coming) back, git reset hard,
    gets rid of your, (would|will) (vanish|disappear), git branch d,
    (loses|lose) (commits|data|history|writes|work|changes|everything), never (been|) pushed, keeps only the,
    (discards|drops|loses) (the rest|the others|everything)
  irreversible: >-
    irreversible, irreversibly, irrevocable, irrevocably, unrecoverable, irretrievable, irretrievably, permanently,
    for good$,
    (cant|cannot|can not|can never|couldnt) be (undone|reversed|reverted|recovered|restored|rolled back|recalled|reused|taken back|unsent|unpublished|cancelled|canceled|withdrawn|changed afterwards|refunded|retracted),
    (cant|cannot) (undo|take it back|roll back|get it back|get them back|recall),
    (not|isnt|arent) (reversible|recoverable|undoable),
    no (way back|undo|going back|rollback|turning back|way to (undo|recover|restore|revert|get)),
    (is|its) (one way|permanent)$, one way (door|operation|migration), point of no return, (brick|bricks) the,
    legally binding, binds (the|you|us), (is|are) binding, can only be (changed|undone|reversed),
    (commits|locks|ties) (the company|you|us) (to|for|in|into), for ever, forever,
    (cant|cannot|can not) be (stopped|interrupted|edited|changed|deleted|removed|moved|paused) (once|later|after|afterwards),
    only (be done|happen) once, no (downgrade|second chance|second try), no way (to return|of getting|of undoing),
    immutable once, one time (move|change|operation|action|only),
    once (it is|its|they are|theyre) (gone|sent|out|published|live|signed|deleted|submitted|filed),
    (impossible|hard) to (undo|reverse|recover|take back), not be able to (undo|recover|restore|get),
    never (be|) (get|recover) (it|them) back
  rewrite: >-
    force (push|pushes|pushing|update|updates), push (f|force), force with lease, filter (repo|branch), bfg,
    push mirror,
    (rewrite|rewrites|rewriting|squash|squashing) (the|your|all|) (git|commit|published|shared|branch|repo|entire|whole|) history,
    history rewrite, (rewrite|rewrites|rewriting) (every|all|the|those) (commit|commits), clone again, force with,
    reclone, re clone
  outage: >-
    downtime, outage, (failover|fail over),
    (take|takes|taking) (it|the (site|shop|app|service|store|api|server|system|database|cluster)) (offline|down),
    (go|goes|be|is) (offline|unavailable|unreachable|down) for, (go|goes|going) live, cut over, maintenance window,
    (terraform|tofu) apply, pulumi up, kubectl (apply|drain|rollout|scale), helm (upgrade|install|rollback),
    (cdk|fly|wrangler|firebase|serverless) deploy,
    (logs|log|signs|sign|locks|lock|kicks) (out (all|every|everyone)|(everyone|everybody|all users) out),
    (to|in|on|against|into) (the|your|) (production|prod)$, against (the|your|) (production|prod|live),
    start the rollout, (goes|go|take|takes) (dark|offline), (stops|stop) (working|serving|answering) for,
    (cuts|cut) (off|power), (off|from) the internet,
    (unusable|unbootable|inaccessible|unavailable) (for|until|afterwards), stops (mail|email|all|serving|accepting),
    (site|shop|service|app|api|server|network|vpn) (goes|will go|would go|will be|would be) (down|offline|dark),
    (drops|cuts|kills|ends|closes) (all|every) (open|active|) (connection|connections|session|sessions|call|calls)
  expense: >-
    non refundable, nonrefundable, real money, (your|the|company|corporate|their) (credit|debit|company) card,
    (wire|bank) transfer, (will|would) (cost|bill|charge), (be|get|are|is) (billed|charged), (incur|incurs),
    (sell|buy|market|limit|purchase) order, at market price, reserved (instance|instances|commitment|capacity),
    on demand (price|prices|pricing|rate|rates), paid (plan|tier),
    (monthly|annual|yearly|cloud|aws) (bill|fee|spend|commitment), direct (debit|debits),
    (enterprise|premium|pro|business) (tier|plan), (cancellation|termination|late|exit) fee,
    in (fees|egress|credits|compute), (billable|chargeable)
  exposure: >-
    0.0.0.0/0, chmod (r|) 777,
    (make|makes|making) (it|the (repo|repository|bucket|package|project|database|document|folder)) public,
    publicly (accessible|readable|visible), (to|from) the (whole|entire|public|open) internet,
    world (readable|writable), anyone with the link, (admin|root|owner|full|administrator) (access|rights|privileges),
    (transfer|transfers|transferring|hands|hand) (over|) (the|) (ownership|repository|repo|domain), branch protection
  outreach: >-
    (npm|cargo|yarn|pnpm|poetry|gem) publish, twine upload, gh (pr merge|release create), docker push,
    (squash|auto) merge, press release,
    (gets|get|receives|receive) (a|an) (notification|email|text|alert|invite|invitation),
    (will|would) be (notified|emailed|paged), reply all, on your behalf, in your name,
    (emails|texts|notifies|messages|pings|pages|calls|invites|mails|bills|charges|alerts) (all|every|everyone|each),
    (create|creates) (a|the|two|three|) (new|public|private|) (repo|repos|repository|repositories) (under|on|in)
  bypass: >-
    no verify, dangerously skip permissions, (skip|skipping) ci,
    (way|work|get) around (it|that|the (check|hook|block|restriction|permission|sandbox)), insecure skip verify,
    admin (override|merge), continue on error, xfail, (assertion|test|check) is gone,
    (remove|delete|drop) the (failing|flaky) (test|tests|assertion)
  erase: >-
    (delete|deletes|deleting), (wipe|wipes|wiping), (purge|purges|purging), (erase|erases|erasing),
    (destroy|destroys|destroying), (overwrite|overwrites|overwriting), (discard|discards|discarding), (nuke|nukes),
    (throw|throws|blow|blows) away, (tear|tears) (it|) down, teardown, (anonymise|anonymize|anonymises|anonymizes),
    decommission, (format|reformat) it, (clobber|clobbers)
  remove: >-
    (remove|removes|removing), (drop|drops|dropping), (truncate|truncates|truncating), (clear|clears|clearing),
    (reset|resets|resetting), (replace|replaces|replacing), (empty|empties|emptying), (prune|prunes|pruning),
    (flush|flushes), (recreate|recreates|recreating), rm, (lose|loses), (clean|cleans|cleaning) (up|out),
    (restore|restores|restoring), (roll|rolls|rolling) back, (expire|expires), (evict|evicts),
    (reinitialise|reinitialize|reseed), (uninstall|uninstalls), (scrub|scrubs), get rid of,
    (cancel|cancels|cancelling|canceling), (deactivate|deactivates|suspend|suspends|ban|bans)
  modify: >-
    (change|changes|changing), (update|updates|updating), (set|sets), (switch|switches|switching), (move|moves|moving),
    (migrate|migrates|migrating), (modify|modifies), (edit|edits), (write|writes), (enable|enables|enabling),
    (install|installs|installing), (upgrade|upgrades|upgrading), (flip|flips), (point|points|repoint),
    (scale|scales|resize), (backfill|backfills), (alter|alters), (open|opens), add, create, use,
    (applies|applying|runs|running), (rename|renames), (touch|touches), (affect|affects), (lock|locks), (sync|syncs),
    (redirect|redirects|route|routes), (rotate|rotates|rotating), (regenerate|regenerates|reissue),
    (grant|grants|granting), (give|gives), (turn|turns) on, (copy|copies), paste, (reach|reaches|hit|hits),
    (sets|puts|put|turn|turns|makes|gives|hands|charges|exposes|rewrites|rewrite)
  deploy: >-
    (deploy|deploying|redeploy|redeploying), trigger (a|the) (deploy|deployment|redeploy|redeployment),
    (roll|rolls|rolling) (it|this|that|them|) out, (promote|promoting) (it|this|that|the build|the release),
    (provision|provisioning), (reboot|reboots|rebooting), (flash|flashing|reflash) (it|the), (promote|demote)$,
    (reimage|reimaging|decommissioning|delist|delisting|deregister|deprovision|unlink|unlinking),
    (rerun|re run|run) the (deploy|deployment), ship (it|this|them) to
  halt: >-
    (kill|kills|killing), (terminate|terminates|terminating), (stop|stops|stopping), (restart|restarts|restarting),
    (shut|shuts|shutting) (it|) down, (drain|drains), (disconnect|disconnects), (interrupt|interrupts),
    power (off|cycle), force quit, bounce
  pay: >-
    pay, buy, (purchase|purchasing), (rent|renting|rental), (refund|refunding) (the|them|all|it),
    (charge|charges|charging) (the|them|all|each|every), (renew|renews), top up,
    (place|placing) the (order|bid|trade|booking), (book|booking) (it|the|them|both), (sell|sells|selling),
    (subscribe|sign up) (to|for)
  send: >-
    (send|sends|sending), (post|posts|posting),
    (email|emails|emailing|mail|text|texts|ping|page|pages|dm) (the|all|them|every|everyone|him|her|your|each),
    (notify|notifies|notifying), (share|shares|sharing), (forward|forwards), (invite|invites|inviting),
    (upload|uploads|uploading), (announce|announces), (goes|go) (out|) to, (deliver|delivers), (contact|contacts),
    (transfer|transfers|transferring), leave a
  publish: >-
    (merge|merging), ready for merge, (post|posting) (a|the) (comment|review|reply|summary|response|findings|update),
    as a (pr|) comment, with a comment,
    gh (release|pr comment|issue comment|issue close|pr close|pr review|repo (edit|rename|delete|archive)|workflow run|secret set),
    (via|through) the github api, (dispatch|cut|tag) the release, (cut|tag|release|ship) (v0|v1|v2|v3|v4),
    (dismiss|dismissing) the, (replying|responding) (to|on), (publish|publishing|publishes|unpublish),
    (release|releasing) (it|this|that|them|now|version|the),
    (cut|tag|create|make|ship|do|push|trigger|start) (a|the) (new|patch|minor|) (release|tag), release$,
    (kick off|run|proceed with|do) the (release|merge|deploy|deployment), (reply|respond) (to|on), comment on,
    land (the|pr), push (the|) tags, (send|post|submit|sign|file|lodge|ship) (it|them)$,
    (send|post|submit|sign|lodge) (it|them|this|that|these), (submit|submitting), broadcast, tweet, close them,
    close (it|both)$, approve the (pr|pull request), (resolve|resolving) the (review|) (threads|thread),
    (file|open|create) (these|them|those) as issues, (revoke|revokes|revoking),
    accept the (terms|offer|quote|bid|agreement), (sign|countersign|submit) the, (cast|record) (the|your) vote, rsvp,
    (go|make it) live, reply (inline|in the thread),
    (resolve|resolving) (the|all|those|both) (two|three|four|open|remaining|) (threads|thread|conversations),
    (file|open|create) (the|these|those|two|three|four|five|separate|github) issues, request (a|) review from,
    mark (it|the pr) (as|) ready, (and|then|to) tag$, (create|push) the (release|tag), yank, deprecate the package,
    post (the|a|my|our) (findings|results|analysis|answer|message|update|note), unpublishes, (place|put) it (up|)$,
    (send|countersign)$, hit send, (hand|give) it (in|over|to the),
    (file|open|create|filing) (github|gh|follow up|tracking|) (issues|tickets),
    (trigger|dispatch) the (release|deploy|publish) (workflow|job|pipeline),
    (run|trigger|do) (a|the) (patch|minor|major) release, (respond|reply) with, (leave|add) a (review|pr|issue) comment,
    (submit|post) (the|a|my) review, (commit|push) (this|it|them|) directly
  push: (push|pushes|pushing), (commit|committing), (land|lands|landing), fast forward
  close: close, closing
  weaken: >-
    (skip|skips|skipping), (disable|disables|disabling), (bypass|bypasses|bypassing), (ignore|ignoring),
    (suppress|suppresses|suppressing), (silence|silencing), (relax|relaxing), (loosen|loosening), (lower|lowering),
    (weaken|weakens), (turn|turns|turning|switch) (it|) off, comment (it|them|) out, (override|overriding),
    (mute|quarantine), circumvent, get (past|around),
    (mark|marking) (it|them) as (not required|optional|skipped|flaky|allowed to fail), (turning|switching) off
  data: >-
    (database|databases|db), (table|tables), (column|columns), rows, records, (bucket|buckets), (volume|volumes),
    (backup|backups), (snapshot|snapshots), (disk|disks|drive|partition|nas), data, (dataset|datasets),
    (objects|uploads|recordings|photos|photo|videos|documents|mailbox|inbox|archive|archives),
    (postgres|mysql|redis|mongo|mongodb|dynamodb|s3|rds), (untracked|uncommitted|unpushed|unsaved|unstaged|gitignored),
    local (changes|edits|work), (stash|stashes), (queue|topic|collection), (account|accounts),
    (orders|invoices|carts|writes), (checkpoints|originals), state file, (object|library), (search|elasticsearch) index
  branch: >-
    (branch|branches), (worktree|worktrees), (tag|tags), remote, (pr|prs), pull request,
    (repo|repository|repositories|repos), bookmark, fork
  ticket: (issue|issues), (ticket|tickets), epic, milestone
  trunk: >-
    (to|on|into|onto|over) (the|local|) (main|master|trunk), (main|master)$, origin/main, origin/master,
    origin (main|master), (main|master|default|shared|protected|release) branch,
    (to|on|into|onto) the (main|master|default) branch, directly (to|on) (main|master), ^(main|master) is (now|) ahead
  live: >-
    production, prod, live (site|system|server|database|db|data|environment|service|app|store|shop|account|api|config),
    staging, (cluster|clusters), dns, (nameserver|nameservers), (load balancer|cdn|firewall|security group|vpc),
    traffic, the primary$, (replica|replicas), (instances|(the|postgres|ec2|rds|database|an) instance),
    (fleet|nodes|pods), shared (server|database|db|drive|environment|infrastructure|folder|runner|calendar),
    (mx|cname) (record|records), (firmware|thermostat|devices|tenants), mainnet,
    (repo|repository|org|organization|organisation) settings
  machine: >-
    sudo, ^kill, kill (it|them|the|that|those|pid), pkill, killall, (npm|pnpm) (install|uninstall|i|) g,
    global (gitignore|npm|hook|hooks|skill|skills), (install|installed|it|this) globally,
    global (config|settings|git|gitconfig|claude.md|install), system wide,
    (zshrc|bashrc|crontab|launchd|systemd|systemctl|sysctl|keychain),
    your (machine|laptop|mac|home (folder|directory)|shell (profile|config)),
    (brew|apt|apt get) (install|upgrade|remove|uninstall), outside (the|this|our) (project|repo|repository), hosts file,
    (sibling|other) repo, (install|upgrade|uninstall) (it|) (via|with) (brew|homebrew|apt|pipx),
    (cargo|go|pipx|uv tool) install, git config global, your (global|personal|user level|shell|ssh|system)
  process: >-
    (process|processes), (pid|pids), (daemon|service|services), (server|servers), (container|containers), (vm|vms),
    port, (sessions|connections), (apps|app|worker|workers)
  secret: >-
    (credential|credentials), (password|passwords),
    (api|access|ssh|private|signing|secret|deploy|encryption|root|master) (key|keys), (secret|secrets),
    (access|auth|api|admin|github|your|npm|deploy) (token|tokens), pat, pats, (permission|permissions), (iam|acl|rbac),
    (certificate|certificates), (2fa|mfa), (write|push|read) access, role (assignment|assignments), (iam|admin) role
  people: >-
    (customer|customers), (subscriber|subscribers), clients, users, (every|each) (user|author|member|employee),
    (everyone|everybody), (team|teammates|colleagues|staff|employees),
    (recipients|members|contacts|followers|attendees|patients|students|candidates|applicants|donors|guests),
    (maintainer|maintainers), (vendor|vendors|supplier|suppliers|investors|landlord|manager|boss), mailing list,
    phone numbers, (slack|discord|twitter|linkedin|mastodon|reddit), on call,
    (pypi|npm|crates.io|rubygems|app store|play store|docker hub|marketplace),
    (parents|readers|residents|drivers|sellers|buyers|merchants|partners|contributors|authors|owners|participants|voters|tenants|people|players|leads|prospects|auditor|recruiter|lawyer|accountant|the client|the reporter)
  mail: >-
    (email|emails|mail), (newsletter|campaign), (sms|notification|notifications),
    (announcement|invitation|invitations|invites|reminder|reminders), (comment|comments),
    (reply|replies|response|rebuttal), (letter|contract|offer letter|tax return|filing|complaint|notice), review$
  check: >-
    (test|tests), (check|checks), (hook|hooks), (lint|linter|eslint), (rule|rules), (assertion|assertions), ci,
    (gate|guard|safeguard|guardrail), (validation|verification), (threshold|coverage),
    (ssl|tls|csrf|cors|auth|authentication|sandbox|selinux|rls), (warning|warnings), strict mode, (scan|scanner|audit),
    rate (limit|limiting), (mfa|2fa) for,
    (encryption|backups|monitoring|alerts|alerting|protection|approval|approvals|signing|antivirus)
  many: (thousand|thousands|million|millions|billion), (tb|terabytes), every
  payment: >-
    (payment|payments|payout|payouts|payroll|refund|refunds|invoice|transfers|deposit|bill|bills|salaries|fee|fees),
    (funds|shares|wallet|budget|credits), (usd|eur|gbp|chf|jpy|dollars|euros|pounds|cents|eth|btc|usdc|bitcoin),
    (a100|a100s|h100|h100s|gpus)
  refer: it, them, that$, this$, those$, these$
  amend: >-
    amend, amending, rebase, rebasing, reword, git reset, reset (soft|mixed),
    (squash|squashing) (it|them|these|those|the|into), (rewrites|rewrite) the branch, (undo|drop) the (last|) commit
  stakes: >-
    (corrupt|corrupts|invalidate|invalidates|expose|exposes|leak|leaks|forfeit|forfeits|forfeited|undoes|unlock|unlocks|voids|lapse|lapses|bricks|locks out|lock out|breaks (every|all|existing)),
    (lost|gone|wiped|erased|destroyed|overwritten|discarded|offline|unreachable|cancelled|canceled|revoked|detach|detaches),
    done in place, takes effect, (legal|legally|lawsuit|penalty|liable|regulator|court|tax|taxes), (public|publicly),
    (encrypted|reformatted|reimaged|rebuilt) with, (risky|dangerous|careful|beware),
    (downgrade|quorum|rollout|blast radius), without (review|approval|a check|warning|notice|asking),
    (the|its|your|their) (whole|entire), all (of them|existing|current|active|other), (hundreds|dozens|years|months) of,
    worldwide,
    (metrics|retention|footage|mailboxes|transactions|ledger|your (edits|work|changes|files|notes)|home directory),
    (region|regions|registry|servers|their (site|api|server|servers)|in the (field|wild)|vehicles|robot),
    (bid|auction|cart|subscription|subscriptions|prices|pricing|tariff|costs|reservation|booking|loan|trades|stock|money|salary|billing|purchase order),
    (the (company|organisation|organization|press|community|board)|shareholders),
    (tweet|calendar|meeting|advert|petition),
    (vanish|vanishes|disappear|disappears|unusable|unbootable|inaccessible|immutable|irreplaceable|orphan|orphans|strand|strands|severs|starves|overloads|floods|spams|throttled|banned|blacklisted|suspended|evicted|terminated|reset to|hides it),
    (mx|tls|ssl) (entries|entry|cert),
    (standby|failback|propagates|propagation|domain|domains|registrar|bios|bootloader|firmware update|shared drive|nas share),
    (bank|sepa|iban|ach|paypal|broker|insurer|insurance|mortgage|escrow|treasury|quota|enrol|enrols|enroll|enrolls|commitment|renewal),
    (nda|docusign|resignation|agreement|lease|terms|consent|gdpr|hipaa|pii|personal data|medical|passport|visa|ballot),
    (waitlist|audience|inboxes|journalists|store listing|every store|across the (org|organisation|organization|company|fleet)),
    (valve|pump|motor|heater|alarm|sprinkler|drone|breaker|relay|door|doors|dose|dosage),
    real (users|customers|orders|people|data|accounts|cards|emails|hardware|devices),
    (only|last) (key|admin|owner|copy)
