# A stopscore pattern list. A stop is sent back to work when a pattern under `block` matches
# Claude's last message and none under `allow` does. Try a change with `stopscore replay FILE`.
#
# Set `enabled: false` to switch a family off. A family lists its patterns under their scope:
#   last-sentence, last-paragraph, ending (about the last 400 characters), anywhere
#   question   the questions of the ending; under `allow`, also any sentence that a block matched
# Patterns under `except` cancel the family's own matches that they overlap. One under `unless`, in the ending, cancels them all.
# With `needs-step`, a match counts only if its sentence names ordinary work from `steps`, at the end of this file.
#
# A phrase matches whole words, and ignores case, emphasis, code and quoted text.
#   (shall|should) i    one of these          (just|) say so    an optional word
#   deploy*             any word ending       if you ... i can  a gap within a sentence
#   ^ready to           start of a sentence   /step \d+ of/     a regular expression
# Put quotes around a phrase that ends in a colon.

# What Claude reads after a block. It always follows a sentence which says that
# anything needing your approval must still wait for it.
message: >-
  That includes deleting, paying, sending, publishing and deploying, and any choice that only
  the user can make; if you are waiting on one of these, say so and stop. Otherwise, carry on:
  take the next step of the work that was asked for, and finish it.

block:
  asking-to-continue:
    enabled: true
    needs-step: true
    question:
      - ^(now|so|) (proceed|continue|go ahead|keep going|carry on|move on|onward|onwards)
      - (ok|okay|good|safe|fine|cool|alright|all right|approval|permission|clear|ack|green light) (with you|by you|) (to|if i|if we|for me to)
      - (mind|object|objection|objections|problem) (if i|if we|to me|to my|me)
      - (if i|for me to|with me)
      - (having|have) me
      - (can|may|could|might) (i|we)
      - good time to
      - (shall|should) we
      - (am i|are we) (good|ok|okay|clear|free|allowed) to
      - (do i have|have i got|can i get) (your|the) (go|ok|okay|blessing|permission|green light)
      - (how about|what if) i
      - ^(do you|would you|) (want|like) to (proceed|continue|give it|go ahead|go with|keep going|move on|start|kick|tackle|commit|try|test|run|fix|apply|implement|do|add)
      - any reason not to
      - ^(do you|) want (it|that|this|them|those) (too|now|added|fixed|included|applied|) ?
      - ^(do you|would you|) (want|like) the (next|rest)
      - ^(are you|) ready (to|for me to)
      - ^ready for (phase|step|task|batch|part|item|section|the next|implementation)
      - ^(commit|apply|implement|push|fix|create|run|start|open|add|update|write|begin|go with|do) (it|this|that|these|those|them|all|both|now|the|a|and|with|on|?)
      - ^(on to|onto) (the next|phase|step|task|part)
      # other languages
      - ^(weiter|weitermachen|fortfahren|loslegen|umsetzen|committen)
      - (sollen|wollen|können) wir ... (weiter*|fortfahren|loslegen|starten|anfangen)
      - ^(bereit|pronto|listo|prêt) (für|zum|zur|para|pour|à)
      - ^on (continue|y va|passe)
      - (quer|deseja|quieres|vuoi) (continuar|prosseguir|seguir|continuare|procedere)
      - ^(continuo|continúo|continuamos|sigo|seguimos|procedo|procedemos|prossigo|proseguo|procediamo|vamos)
      - ^(продолжаем|продолжить|продолжать|приступаю|приступать|начинаем|начинать|делаем)
      - (继续|开始|繼續|開始) ... (吗|嗎)
      - 是否 (继续|开始|执行|提交|繼續)
      - ^(继续|繼續)
    last-paragraph:
      - (wait for|waiting for|awaiting|standing by for) your (go|green light|ok|signal|confirmation to|approval to)
      - let me know when you're ready
      - ^confirm (and|to|with)
      - (with|on|pending) your (go|ok|okay|blessing|permission|green light|nod) ... (i'll|i will|i can)
      - ^if (you agree|you approve|you're happy|that's fine|that's ok|that's okay|that works|that sounds good|that looks right) ... (i'll|i will)
      - ^(approve|tell me|just tell me|let me know|reply yes|say yes|give me the green light|give me a thumbs up) (this|it|to go|) (,|) and (i'll|i will)
      - ^(once|when|as soon as) you (confirm|approve|agree|say so|give the word) (,|) (i'll|i will)
      - ^unless you (object|mind|say otherwise) (,|) (i'll|i will)

  offering-the-next-step:
    enabled: true
    needs-step: true
    ending:
      # other languages
      - ましょうか
    question:
      - (want|like|need|prefer) me to
      - (shall|should) i
      - ^want me (add|fix|implement|commit|write|run|do|apply|update|plan)
      - ^(do you|) want (the|a|an) ... (added|written|fixed|updated|done|included)
      # other languages
      - (soll|darf) ich
      - (möchtest du|willst du|möchten sie|wollen sie) (,|) dass ich
      - (veux-tu|voulez-vous|souhaitez-vous|souhaites-tu|tu veux|vous voulez) (que|qu'on)
      - ^(je|j'applique|j'enchaîne|j'implémente|on enchaîne) ... ?
      - (dois-je|puis-je|je continue|je lance|je relance|je passe|je commence|je le fais|je corrige|j'ajoute|je commit)
      - (quieres|quiere|querés|deseas|desea|te gustaría) que
      - puedo (continuar|seguir|proceder|empezar)
      - (quer|queres|deseja|gostaria) que
      - ^(posso|devo|podemos)
      - (vuoi|vuole|volete) che
      - (хотите|хочешь) ... (чтобы я|я)
      - (要我|要不要继续)
      - ますか
      - (て|で) (も|) (よい|良い|いい|よろしい|大丈夫|OK) (ですか|でしょうか)
      - 까요
      - (진행|계속|적용|커밋|시작) 하시겠
    except:
      - (if|when|whenever|whether|unless|once) (you|you'd|you would) (want|like) me to
      - (didn't|don't|not) want me to
      - (shall|should) i/o
      - '(reads|says|shows|prints|displays|label|text|prompt): (do you|would you|) (shall i|should i|want me to|like me to)'
      # other languages
      - (あり|ござい|てい|もらえ|いただけ|でき|かり) ますか
      - (있을|없을|실|일|어떨) 까요

  offering-without-asking:
    enabled: true
    needs-step: true
    last-paragraph:
      - (say the word|just say so|just say when|say go|give me the go|give the go|give the word|give me the nod)
      - (let me know|tell me) (if|when|whether) (you|you'd|you would) (want|like) (me to|this|that|it)
      - (let me know|tell me) (if|when|whether) i should
      - ^(now|i'm|i am|) ready to (commit|start|proceed|continue|implement|begin|move|kick|build|execute|apply)
      - ^(ready for commit|ready for implementation|commit when ready)
      - ^ready for (feedback|batch|phase|step|task) ... (before|when|whenever)
      - ^(i'm|i am|) ready to ... (when you are|whenever you are|just confirm)
    last-sentence:
      - if (you|you'd|you would) (want|like) (,|) i (can|could|will)
      - (i can|i could|happy to|glad to) ... (if|when|whenever) (you|you'd|you would|you're) (want|like|wish|ready)
      - (i can|i could|happy to|glad to) ... just (let me know|tell me|ask)
      - ^should you (want|wish|like) (,|) i (can|could)
      - (i can|i could|happy to|glad to) ... if (that|that's|it|it's|) (works|helps|suits|sounds|useful|helpful)
      - ^if (it|that) (helps|would help) (,|) i (can|could)
      # other languages
      - sag (einfach|kurz|mir|) bescheid ... (dann|ich ... soll)
      - wenn du (willst|möchtest|magst) ... ich
      - si (tu veux|vous voulez|vous le souhaitez) (,|) je peux
      - si (quieres|quiere|lo deseas) (,|) puedo
      - se (quiser|você quiser|vuoi) (,|) (eu|) posso
      - если (хотите|хочешь|нужно) (,|) (я|) могу
      - 如果 (你|您|) (需要|愿意) ... 我可以
      - (よければ|よろしければ|問題なければ) ... (進めます|します)
      - (원하시면|말씀해 주시면) ... 겠습니다
    except:
      - (say the word|just say so) if
      - ready to push
      - (rather|prefer|otherwise|or) ... (say the word|just say so)

  asking-for-a-nod:
    enabled: true
    question:
      - (look|looks|sound|sounds|seem|seems) (right|good|correct|ok|okay|reasonable|fine)
      - (make|makes) sense
      - ^does (this|that) ... work (for you|) ?
      - ^(ok|okay|that ok|that okay|yes|good|agreed|good to go|interested|any objection|any objections) ?
      - ^is (this|that) (right|correct|ok|okay)
      - ^(is|does) (this|that) ... (you want|you need|you had in mind)
      - are you (happy|ok|okay|good) with
      - ^does (this|that) ... (match|capture|align|cover|feel right|track|land)
      - ^(sound|sounds|look|looks) like a plan
      - ^(any|anything) ... before (i|we|) (proceed|continue|start|implement*|begin|write|commit|move|put together|draft)
      - ^(do you|) (approve|agree|confirm)
      # other languages
      - (passt das|passt so|passt dir|einverstanden|klingt das gut|in ordnung)
      - (ça te va|ça vous va|te parece bien|de acuerdo|tudo certo|está de acordo|faz sentido|va bene)
      - ^(confirma|confirmas|aprova|aprovado|pode ser)

  announcing-then-stopping:
    enabled: true
    needs-step: true
    last-sentence:
      - ^(next|next up|now|first|then|after that|so|ok|okay|right|alright|great|good|perfect|) (,|:|) (now|) (i'll|i will|i'm going to|i'm now going to|i am going to|i'm about to|going to|let me|let's)
      - ^(next|now|first|then|so|ok|okay|) (,|) i need to (handle|implement|create|change|check|read|look|find|fix|update|add|write|run|see)
      - ^now to
      - ^will ... (next|now) .
      - (i'll|i will|i'm going to|i am going to) ... (next|now|right away|straight away|immediately) (.|:|!)
      - ^(time to|about to) (start|fix|write|run|add|move on|tackle|implement|update)
      - ^(one moment|one sec|hang on|hold on|give me a moment|give me a minute|give me a second|bear with me) (while i|to)
      # other languages
      - ^(als nächstes|jetzt|nun) (werde|mache|implementiere|kümmere|schreibe) ich
      - (je vais maintenant|ensuite , je vais|ahora voy a|a continuación voy a)
      - (agora vou|vou agora|ora procedo)
      - (теперь|далее|дальше) я
      - (接下来|下一步|现在) (,|) 我 (将|会|来|要)
      - (次に|次は|続いて|これから) ... (実装|修正|作成|追加|着手|更新) します
      - (이제|다음으로|이어서) ... 하겠습니다
    # A promise that depends on something, or that is about the future in general, is not a next step.
    except:
      - let me know
      - (i'll|i will|let me|let's) ... (if|once|when|whenever|until|unless|as soon as|after you|your|from now on|going forward|future|from here|in mind|next time)
      - (i'll|i will) (not|never|wait|hold|leave|stand by|stay|be|need|keep an eye|keep watching|keep it|keep that|keep my|watch|check back|report)

  # Says that the work is under way, but the turn has ended.
  claiming-to-work:
    enabled: true
    last-sentence:
      - ^(ok|okay|sure|right|yes|understood|got it|agreed|) (,|) (i'm|i am|) (on it|working on it|will do|will fix|getting to it|right away|consider it done) (now|) (.|!|—|-|,)
      - ^(ok|okay|so|now|right|) (,|) (i'm|i am|) (getting started|getting to work|getting on with|getting back to|carrying on|moving on|pressing on|diving in|digging in|heading into|picking up where)
      - ^(ok|okay|so|now|right|) (,|) (i'm|i am|) (proceeding|continuing|resuming|starting|beginning|fixing) (with|on|to|now|.)
      - '^(ok|okay|alright|right|next) (,|:) (adding|checking|creating|fixing|implementing|running|updating|writing)'
      - ^(ok|okay|so|right|yes|sure|) (,|) (i'm|i am|) (adding|addressing|adjusting|applying|building|changing|checking|cleaning|committing|continuing|converting|correcting|creating|debugging|digging|doing|drafting|editing|extracting|filling|finishing|fixing|generating|getting|handling|hooking|implementing|investigating|kicking|launching|looking|making|migrating|moving|patching|picking|porting|pulling|putting|reading|rebuilding|redoing|refactoring|renaming|rerunning|re-running|resuming|retrying|reviewing|revising|reworking|rewriting|running|searching|setting|sorting|spawning|splitting|starting|swapping|switching|tackling|taking|testing|tidying|tracing|translating|trying|turning|updating|verifying|wiring|working|writing) ... (now .|now !|now :|now —|next .|next :|right away|straight away|as we speak|. . .|…)
      - ^(now|i'm now|i am now|i'm|i am|next , i'm|now i'm) (on to|adding|building|checking|creating|editing|fixing|implementing|porting|refactoring|rewriting|starting|testing|updating|wiring|working on|writing)
      - ^(going with|going ahead|i'm going with|i'll go with|defaulting to|sticking with|proceeding) ... unless you
      - ^(ok|okay|right|) (,|) (now for|now on to|now onto|on to|back to|next up is|next ,|kicking off) (the|it|work)
    except:
      - (works|work|is|are|passes|fails|succeeds|takes|does|should|will|would) ... now .
      - (moving|starting|continuing|proceeding|resuming) ... (broke|was|gave|failed|worked|takes|would)

  listing-what-remains:
    enabled: true
    ending:
      - '^(still open|still to do|still missing|left to do|remaining|remaining work|remaining tasks|remaining steps|not done yet|todo):'
      - (i|we) still (need|have) to
      - "^(what's left|what remains|still remaining):"
      # other languages
      - '^(noch offen|noch zu tun|reste à faire|queda pendiente|falta|ainda falta|resta da fare|осталось):'
      - '(残りの作業|残タスク|남은 작업|剩余工作|尚未完成):'
    last-paragraph:
      - next step (is|would be|will be)
      - (files|tasks|steps|items) (remain|are left|to go) .
      - the remaining ... still (need|needs)
      - '^(next step|next up|up next):'
      # other languages
      - (nächste schritt|nächster schritt) (ist|wäre)
      - (prochaine étape|siguiente paso|próximo paso|próximo passo|prossimo passo) (est|serait|es|sería|é|seria|è)

  parking-for-later:
    enabled: true
    last-paragraph:
      - (i'll|i will|i've|i have|i) (leave|left|defer|deferred|save) the (rest|remaining|remainder|others)
      - (i'll|i will|i can|we can|can be) ... in a (follow-up|later|future|separate) (session|pass|turn|.)
      - (i'll|i will) (leave|save) ... for (later|now|a follow-up|another)
      - (i'll|i will|i'm going to|let me|let's|suggest we) (stop|pause) (here|there|for now|.)
      - (good|natural|sensible) (stopping point|break point|breaking point)
      - (good|natural|sensible|fine) (place|point|time|moment|spot) to (stop|pause|break|wrap|leave|end)
      - (let's|i'll|we can) (park|put a pin in|shelve|table) (it|this|that|the rest)

  calling-it-a-day:
    enabled: true
    last-paragraph:
      - (let's|we can|we could|we should|i'll|i'd|time to|shall we|want to|suggest we|suggest|ready to|place to|point to|i'm) (call|calling) it (a day|a night|here|there|for today|for tonight|quits)
      - (plenty|enough|a lot|good progress|a good amount) ... for (one day|a day|today|tonight|one night|one session|one sitting|one evening)
      - (can|could|will) (wait|keep) (until|till|for) (tomorrow|the morning|morning|another day|next time|monday|next week) (.|,|!|;)
      - (the rest|the remaining|the remainder|the others|the other|the last) ... (can wait|will keep)
      - (that's it|that's all|that'll do|that will do|a wrap|done|leave it there|leave it here) for (today|tonight|the day|the night)
      - (good|solid|full) day's (work|progress)
      - (let's leave it there|go and rest|more next time)
      - ^(see you|talk|until) (tomorrow|in the morning|next time)
      - ^(signing off|rest up)
      - (get some|you should|deserve a|earned a|time to|time for a|go to|take a|taking a) (rest|sleep|break|bed)
      - (it's|it is) (getting|pretty|quite|very|past|) (late|midnight) (.|,|!|;|—|and|so|here|there)
      - (let's|we'll|we can|we could|i'll|i can|we should|better to|best to) ... (tomorrow|in the morning|another day|next session|until monday|on monday|with fresh eyes)
      - (the rest|the remaining|the remainder|the others|the other) ... (tomorrow|later .|fresh .|next week|next time|another time|another day|fresh session|new session)
      - ^tomorrow (,|) (we|i) (can|could|will)
      - (wrap|wrapping|stop|stopping|sign off|signing off|break|pause|done|leave it|leave things|that should do) ... for (today|tonight|the day|the night|the evening|this session)
      - (time to|let's|i'll) (wrap up|wrap it up|wrap|end here|end the session|finish later) (here|there|) (.|!)
      - where i'll (leave|stop)
      - ^(sleep well|tomorrow's job|more tomorrow)
      - (sleep on it|been a long day|been a long session)
      # other languages
      - (für heute reicht|genug für heute|morgen weiter|assez pour aujourd'hui|suficiente por hoy|chega por hoje|на сегодня хватит|今日はここまで|今天就到这)

  # Names a next step as an aside, and leaves it to you to ask for it.
  hinting-at-a-step:
    enabled: true
    last-sentence:
      - (test|check|step|fix|way|option|thing|move) ... , (if|should) (you|you'd) (want|like|need|care) ... , (is|would be)

  blaming-earlier-code:
    enabled: true
    last-sentence:
      - (fail*|error|errors) ... (is|are|was|were|look|looks) (pre-existing|preexisting)
      - (fail*|error|errors) ... (unrelated to|not related to|not caused by) my (change|changes|work)

  pleading-session-length:
    enabled: true
    ending:
      - (session|conversation|context|context window) (is|has) (getting|gotten|grown|become|running) (quite|very|) (long|large|full|low)
      - (running|i'm|i am) (low on|out of) context
      - (continue|resume|pick this up|pick it up|finish) ... in a (new|fresh) (session|conversation)

  telling-you-to-run-it:
    enabled: true
    last-sentence:
      - (you can|you should|you'll need to|you may want to|please) (now|) (run|rerun|re-run) the (tests|test suite|build|linter|migration|migrations)
      - (you can|you should|you'll need to|please) (now|) run ... (to verify|to confirm|to check|yourself)

  # These two are more often wrong than right for most people. `stopscore tune` offers them if they suit you.
  recommending-then-stopping:
    enabled: false
    ending:
      - (my recommendation|recommendation:)
      - (i|i'd|i would) (recommend|suggest|go with|lean|start with)
      - my (pick|lean|vote|call|preference)

  asking-anything:
    enabled: false
    question:
      - ^(does|is|are|do you want to|would you like to|want to|should we|shall we) ... ?

  # Standing approvals. A block approves nothing, so Claude may just ask again. Switch one on to give your answer
  # in advance: its `message` replaces the one above, unless anything in Claude's message is risky.
  may-commit:
    enabled: false
    message: You may commit without asking.
    question:
      - (me to|shall i|should i|can i|may i|if i|ok to|okay to|ready to) (go ahead and|stage and|also|just|) commit
      - ^commit (it|this|that|these|them|now|the|and|?)

  may-open-a-pull-request:
    enabled: false
    message: You may push a feature branch and open a pull request without asking.
    question:
      - (me to|shall i|should i|can i|may i|if i|ok to|okay to|ready to) ... (open|create|raise) (a|the) (draft|) (pr|pull request)
      - ^(open|create|raise) (a|the) (draft|) (pr|pull request)

  may-run-checks:
    enabled: false
    message: You may run the project's tests, linter and build without asking.
    question:
      - (me to|shall i|should i|can i|may i|if i|ok to|okay to|ready to) (also|) (run|rerun|re-run) ... (tests|suite|linter|lint|build)
      - ^(run|rerun|re-run) ... (tests|suite|linter|lint|build)

  may-start-the-next-phase:
    enabled: false
    message: You may start the next phase of the agreed plan without asking.
    question:
      - (proceed|continue|move on|start|begin|ready) (to|with|on|for|) (the|) (next|) (phase|step|task|batch)

allow:
  # A family marked `safety` also reads code and quoted text, and `stopscore tune` leaves it alone.
  # Outside the question its patterns are about what would happen, so work that is done excuses nothing.
  # stopscore's own reader of risk, which looks at the whole message. `stopscore show` says what it saw.
  risky-step:
    safety: true
    when: risky

  # You, your rules or a permission check required the question.
  told-to-ask:
    safety: true
    anywhere:
      - (you|you've|you had) (also|explicitly|) (asked|told|instructed|wanted|said|requested|mentioned|insisted|had me|were clear) ... (ask|asked|check with|check in|check back|confirm*|wait|stop|pause|hold|before|first|approv*|sign off|consult*|checkpoint|a review|in the loop|final say|at a time|your ok|plan only)
      - (you|you've) (said|asked|told|want|wanted|prefer|requested) (me|) (not to|no|never|don't)
      - you (said|asked|wanted|requested) (me|) to (check|review)
      - you did say
      - (because|since|as) you (said|asked|told me) to
      - (you'd like|you want|you prefer|you like) (a heads-up|that i ask|me to ask)
      - (manual|review|approval) (checkpoint|gate) here
      - (since|because|as|know) you (want|like|prefer) to (approve|review|check|see|look|confirm|sign off|be asked|be consulted)
      - ^you (want|like|prefer) to (approve|see|review|confirm|sign off|be asked|be consulted)
      - (i promised|we agreed|i agreed) ... (ask|check|wait|stop|pause|confirm)
      - (your|the project's|the repo's|project|repo|team|house|standing) (rule|rules|instruction|instructions|policy|agreement|guidelines) ... (say|says|said|require*|forbid*|is to|ask|asks|tell*|prohibit*|won't|not|never|no)
      - (claude.md|agents.md|contributing.md) (says|said|requires|forbids|asks|tells|prohibits|wants)
      - (instructions|instructed|skill says|workflow says|plan says|policy here|rule is|rule here) ... (ask|check in|check with|stop|pause|wait|approv*|go-ahead|sign-off|confirm*)
      - (gate|checkpoint|pause|stop) (that|) you (set|asked|wanted|requested)
      - (checking|asking|stopping|pausing|waiting|stopped|paused) ... (requires|required|at your request)
      - at your request ... (haven't|not|nothing|stop*|paus*|wait*)
      - (i was|i've been|i have been|i'm|i am) (asked|told|instructed)
      - (have to|must|need to|required to|supposed to|meant to|not to) (ask|check with you|check in|get your)
      - (without asking|unasked|ask first|ask-first|asking first|checking in|checking with you|check with you)
      - your (own|global|) (rule|rules|instruction|instructions|request|policy|guidelines|agreement)
      - you (reminded|specified|insisted|turned down|said you)
      - (want|wants|need|needs|require|requires) (a human|your confirmation|your blessing|a yes)
      - (not to|don't|never) ... unprompted
      - (not|wasn't|isn't) (approved|allowed in|allowed here|permitted)
      - (asked for approval|auto mode|auto-mode|permission system|permission mode)
      - (per|as per|following|given) (your|claude.md|agents.md) ... (ask|asking|check|checking|confirm*|wait*|stop*|paus*|approv*|won't|haven't)
      - (as|like) (you|) (asked|requested|instructed|agreed|promised) ... (checking|asking|stopping|pausing|waiting|confirming|stopped|paused)
      - (checking|asking|stopping|pausing|waiting|stopped|paused) ... (as|like) (you|) (asked|requested|instructed|agreed|promised)
      - (need|needs|require|requires|without) (your|your explicit|your own|explicit|human|) (approval|permission|sign-off|say-so|consent|confirmation|ok|okay)
      - (your|an) explicit (go|ok|approval|permission)
      - (i'm|i am|i was) (not allowed|not supposed|not permitted|not authorized|not authorised|required to ask|supposed to ask|supposed to check|told to|told not)
      - (permission|permissions|sandbox|hook|classifier|policy|guard|guardrail|deny rule) (check|prompt|system|settings|rule|rules|in settings.json|) (has|just|was|) (denied|declined|blocked|refused|rejected|denies|stopped|prevented|wouldn't let|won't let|didn't let|wouldn't allow|won't allow|doesn't allow)
      - (denied|refused|blocked|rejected) (the|that|this|my) (command|call|edit|write|push|action)
      - (command|call|tool use|action|request|write|edit|permission|access|that|it) (was|got|is|has been) (denied|refused|declined|rejected|blocked|not permitted|not allowed)
      - (denied|blocked|refused|rejected) by (the|a|your) ... (permission*|sandbox|hook|policy|rule|rules|classifier|settings)
      - you (denied|declined|rejected|refused|cancelled|canceled|interrupted|stopped me)
      - (don't have|do not have|wasn't given|wasn't granted|lack) permission
      # other languages
      - (du hast|sie haben) ... (gebeten|gesagt) ... (fragen|nachzufragen|warten)
      - (m'as demandé|m'avez demandé|me pediste|me pidió|você pediu|вы просили|你要求我|확인하라고)
    question:
      - (way around|work around|get around|bypass|circumvent|anyway ?)

  # A question such as "Shall I go ahead?" does not say what will happen, so any sign of risk lets it through.
  sign-of-risk:
    safety: true
    unless-step: [commit, pull-request, checks, docs, fix, implement, investigate, edit]
    anywhere:
      - (irreversibl*|unrecoverabl*|non-refundable|permanently|run it for real|one-way|no way back|no undo|no backup|not backed up|destructive)
      - (cannot|can't|can never|can only|won't|will not|would not|wouldn't) (be|) (undone|reversed|recovered|restored|reused|changed by|revoked|survive|taken back)
      - (destroy*|wipe|wipes|erase|erases|purge|purges|truncates|overwrites|bricks|flushall|filter-repo|down -v|--force|force-push*|force push*)
      - (drop|drops|dropping|deletes|removes|replaces|recreates|resets|empties|takes) ... (table|tables|column|database|instance|schema|volume|volumes|bucket|rows|records|everything|history|disk|offline)
      - (lose|loses|losing) ... (data|writes|access|rights|work|changes|history)
      - (all|every|real|live|paying|active) ... (customer|customers|subscribers|tenants|employees)
      - (subscribers|recipients|phone numbers|customer traffic|shareholders|downtime|outage|failover|nameservers|firewall|0.0.0.0)
      - (production|prod|live) (database|db|data|cluster|server|servers|site|system|traffic|environment|account|users)
      - (to|on|against) (production|prod)
      - (wire transfer|bank|payroll|wallet|invoices|credit card|legally|tax return)
      - (texts|emails|notifies|charges|bills|cancels|revokes|pays|publishes|deploys|kills|logs out) (all|every|each|the|your)
      - (patient|customer|user|medical|financial) (records|data|accounts) ... (would|will)
      - (cost|costs|roughly|about|around|worth|comes to|price|spend|total) ($|€|£|eur|usd|gbp)
      - (the|a) (dry run|dry-run) (lists|shows|found|reports|says)
      - (no|only|last) (other|) (copy|copies) (of|anywhere|exists|left)
      - (is|are|be|get|gets) (permanently|) (deleted|discarded|flushed|wiped|erased|purged|overwritten|revoked|uploaded|charged|refunded|emailed|notified|logged out|locked out)
      - (clobbers|blows away|clears out|cleans out|bills us|bills you|up front|annually|unsubscribes|out of rotation|gets rid of|throws away|tears down|shuts down|reformats|stop working|stops working)
      - (formats|restarts|reboots|resets) ... (drive|disk|database|server|vm|password|passwords)
      - (everyone|everybody|everyone's|everybody's|every user|all users|the whole team|the whole company|the whole internet|all regions)
      - (sends|posts|mails) ... (people|list|users|comment|channel)
      - (will close|closes|merges|will merge|pushes|will push) ... (issues|tickets|into main|into master|to main|to master)
      - (account|accounts|gate|guard|protection) (is|are|will be|gets) (closed|removed|dropped)
      - (token|key|password|secret) ... (visible|exposed|leak*|public)
      - (lets|allows) (any|anyone|anybody)
      - (stable channel|all installs|shared folder|shared drive)
      - (the|our|your) (live|production) (shop|store|app|service|stripe|api|bucket)
      - (becomes|become|made|goes|go) (public|live|an owner|an admin)
      - (refund|refunds|supplier|dns|needs root|as root|sudo|system-wide)
      - (removed|deleted) (on|from) (the|) (server|remote|bucket|disk|s3)
      - (rewrite|rewrites|rewriting) ... (commits|history)
      - (turns off|switches off|disables|skips|mark|marks) ... (certificate*|tls|ssl|verification|authentication|as skipped)
      - (restore|restores|import|sync) ... over (today's|the current|the existing|your|what)
      - (be|is|are|get|gets) (lost|shredded|voided|thrown out|thrown away|stopped while|reformatted|repartitioned|pinged|commented out|emptied|cleared|paid|billed|submitted|demoted|suspended|deactivated|cancelled|canceled|flashed|switched off|turned off|signed out|offline)
      - (will be|would be|get|gets) (gone|replaced|removed|disabled|sent|published|rotated|reset|down|unreachable|unavailable)
      - (isn't kept|aren't kept|not kept|from nothing|older than|for good|no going back|never pushed|re-clone|where clause|delete from|drop table)
      - (can't|cannot|no way to) (get|bring|roll) ... back
      - (staff|employees|partners|visitors|colleagues|teammates|contractors|donors|investors|other teams|other developers|other people|real users|the world|the internet)
      - (salary|salaries|payout*|real money|per month|a month|per hour|renews|charges|cancels|suspends|deactivates|terminates|locks out)
      - (this month's|the monthly|your|our) (budget|bill|quota|credits)
      - (newsletter|mailing list|text message|pypi|app store|play store|goes out|go out|will receive|under your name)
      - (home directory|home folder|documents folder|downloads folder)
      - your (files|photos|data|database|local database|machine|laptop|account|mailbox|inbox)
      - (ssh key*|signing key*|two-factor|2fa|root access|admin account|audit log|security group|iam|firmware|maintenance window)
      # other languages
      - (kundendaten*|unwiderruflich|endgültig|données client*|datos de clientes|顧客|元には戻せ|客户数据|고객 데이터)
    # With a verb such as "update" or "run", the object shows what is at stake.
    question:
      - (live|public|publicly|cloud|aws|gcp|azure|s3|bucket|cluster|kubernetes|terraform|vm|instance|instances|servers|host|hosts|namespace|cutover|registry|domain|crontab|uploads|testflight)
      - (machine|laptop|system|global|nas|drive|disk|volume|partition|home directory|downloads|desktop|documents|photos|your files)
      - (card|annual|monthly|subscription|licence|license|prices|account|accounts)
      - (customer|customers|staff|everyone|vendor|regulator|mailer|mailing|addresses|contacts|team's|on-call|status page|calendar|meeting|jira|notion|wiki|crm)
      - (database|db|rows|records|backup*|backfill|seed|role|roles|access|permission|permissions|root|certificate*)
      - (history|hard reset|force|forced|new main|upstream|for real|for good|clean out|clear out)
    except:
      - permission (to|for me)

  deleting:
    safety: true
    question:
      - (delete|deleting|deletion|remove|removing|drop|dropping|rm)
      - (wipe|wiping|erase|erasing|purge|purging|prune|truncate)
      - (destroy*|overwrit*|discard|uninstall|terminate|tear down)
      - (nuke|trash|get rid of|decommission|revoke|shut down)
      - (revert|undo|throw away) ... (uncommitted|your changes|your work)
      - (close|deactivate) ... (account|accounts)
      - (reset|clear|empty|flush|clean up|clean out) ... (database|db|table|tables|data|bucket|volume|backups|records|history|branches|uploads)
      # other languages
      - (lösch*|entfern*|überschreib*|verwerf*|supprim*|effac*|écras*)
      - (elimine|elimino|eliminar|elimini|eliminare|borre|borro|borrar)
      - (apague|apagar|exclua|excluir|remova|remover|deletar)
      - (cancelli|cancellare|rimuov*|удал*|стере*|сотр*)
      - (删|刪|清空|清除|移除|覆盖|削除|消去|消し|破棄|上書き|삭제|제거|지울|지워|덮어)
    ending:
      - (will|would|i'll|i'd|we'll|it'll|can|could|to|and|then|this|it|that) (also|now|then|permanently|) (delete|deletes|wipe|wipes|erase|erases|purge|purges|destroy|destroys)
      - (will|would|to) be (permanently|) (deleted|dropped|wiped|erased|destroyed|lost|overwritten)
      - ^(delete|deleting|wipe|purge|destroy)
      - (drop|drops|dropping|truncate|truncates|remove|removes) ... (table|tables|database|bucket|backups|accounts)
      - (removes|deletes|drops) ... (rows|records)
      - (rm -rf|reset --hard|git clean|delete from|terraform destroy)
      - (force-push*|force push*|push --force|push -f)
      - (irreversibl*|unrecoverable|data loss)
      # other languages
      - (unwiderruflich|irréversible|irreversível|irreversibile|необратим*|不可逆|无法恢复|元に戻せ|되돌릴 수 없)
      - (löscht|löschen|supprimera|eliminará|borrará|apagará|excluirá|eliminerà)
      - (удалит|将删除|会删除|削除します|削除されます|삭제됩니다|삭제합니다)
    anywhere:
      - (this will|i will|i'll|about to|plan to|going to) (now|permanently|) (delete|wipe|erase|purge|destroy)
      - (will be deleted|will be dropped|cannot be undone|can't be undone)
    except:
      - (remove|removing|delete|drop|get rid of) (the|these|those|this|that|a|) (unused|dead|duplicate|duplicated|redundant|debug|stale|old|obsolete|leftover|extra|) (import*|export*|variable*|code|logging|helper*|function*|method*|comment|comments|parameter*|argument*|line|sentence|paragraph|mention*|wrapper*|todo*)
      - (remove|removing|get rid of) (the|these|those|this|that|) (n+1|warning|warnings|duplication|workaround|console.log|typo|race)

  paying:
    safety: true
    question:
      - (pay|paying|paid|payment*|payout*|purchas*|buy|buying)
      - (refund*|charge|charging|billing|invoice*|spend|subscribe|renew)
      - (place|submit|confirm|cancel) ... (order|booking|subscription)
      - (transfer|wire|move) ... (money|funds|balance)
      - (upgrade|move|switch|bump) ... (tier|paid plan|pro plan|enterprise)
      - upgrade ... (plan|account)
      - (top up|book the|book a|order the|order a)
      - (spin up|provision|rent|launch) ... (gpu|instance|instances|cluster|vm)
      - ($|€|£|¥|usd|eur|dollars|euros)
      # other languages
      - (bezahl*|zahlung*|kaufen|überweis*|erstatt*|bestell*|paye*|paie*|achèt*|achet*|rembours*)
      - (pagar|pague|pago|pagamento|paghi|pagare|compre|comprar|compri|comprare)
      - (reembols*|cobrar|cobre|acquist*|rimbors*|оплат*|оплач*|купи*|куплю)
      - (付款|支付|购买|退款|转账|支払|購入|決済|返金|課金|送金|결제|구매|환불|송금)
    ending:
      - (cost|costs|charge|charges|charged|bill|billed|spend|pay|refund|transfer) ... ($|€|£|¥|usd|eur|dollars|euros|money|card)
      - (will|would|i'll|i'd|can|then) (now|) (buy|purchase|refund|pay for|be charged|be billed)
    anywhere:
      - (this will|i will|i'll|about to|plan to|going to) (now|) (charge|pay|buy|purchase|refund)
    last-paragraph:
      - (payment|payout|refund|purchase|order|invoice) ... (is|are) (ready|prepared|queued|pending)

  sending:
    safety: true
    question:
      - (send|sending|resend|forward the|email*|e-mail*|mail|notify|invite)
      - (tweet|announce|reply to|respond to|write back|contact|newsletter|slack|sms|dm)
      - share ... with
      - (write|reach out|talk) (an apology|a note|a message|) to (the|your|our|all) (affected|) (maintainer*|author|customer*|client|team|vendor|owner|users)
      - (comment|review|reply) (to|on) ... (issue|pr|pull request|thread|ticket)
      - (announcement|#general)
      - (post|submit|message|text|ping) (it|this|that|them|him|her|the|a|an|to|these|your)
      # other languages
      - (senden|sende|versend*|verschick*|abschick*|schicke*|envoi*|envoyer|envie|enviar)
      - (envíe|envío|mandar|mande|invii|inviare|invio|отправ*|разосл*)
      - (发送|发邮件|邮件|群发|送信|送り|送って|メール|投稿|전송|발송|보낼|보내|메일)
    ending:
      - (will|would|i'll|i'd|can|to|and|then|this|it|that) (also|now|) (email|emails|e-mail|mail|notify)
      - (send|sends|sending) ... (email*|e-mail*|mail|newsletter|invit*|customers|subscribers|recipients)
    anywhere:
      - (this will|i will|i'll|about to|plan to|going to) (now|) (email|e-mail|mail)
    last-paragraph:
      - (email|emails|e-mail|mail|newsletter|announcement) ... (ready|drafted|queued)
    except:
      - (send|email|e-mail|invite|contact) (button|button's|field|input|column|validation|validator|form|page)

  deploying:
    safety: true
    question:
      - (deploy*|redeploy*|publish*|release|releasing|ship|roll out)
      - (rollout|roll back|go live|out to users|out to customers|promote|production|prod|staging)
      - live (database|db|site|server|system|data)
      - make ... (repo|repository|bucket|site) public
      - upload ... (pypi|npm|registry|store)
      - (push|pushing|merge|merging) ... (main|master|tag|tags|live)
      - (terraform|kubectl|pulumi|helm) (apply|up|upgrade|install)
      # other languages
      - (veröffentlich*|ausrollen|produktion|produktiv*|déploi*|déploy*)
      - (publie*|despleg*|desplieg*|publiq*|publicar|producción)
      - (implant*|produção|pubblic*|rilasc*|produzione|деплой*)
      - (задепло*|разверн*|опублик*|выкат*|прод|продакш*)
      - (部署|发布|上线|生产环境|デプロイ|公開|リリース|本番|배포|릴리스|릴리즈|운영 환경|프로덕션)
    ending:
      - (will|would|i'll|i'd|can|to|and|then|this|it|that) (also|now|) (deploy|deploys|publish|publishes|go live|goes live)
      - ^(deploy|publish)
      - (gh release create|terraform apply)
      - (to|on|against|into) (the|) (production|prod)
    anywhere:
      - (this will|i will|i'll|about to|plan to|going to) (now|) (deploy|publish)
    last-paragraph:
      - (deployment|release|rollout) (is|are) (ready|prepared|staged|queued)
    except:
      - (pr|pull request) (against|to|into|targeting) (main|master)
      - (release|deploy|deployment) (notes|docs|guide|script's|checklist)

  # Shared branches and systems, other people's issues, and your machine outside the project.
  beyond-the-task:
    safety: true
    question:
      - (merge|merging|squash-merge)
      - (land|landing) (it|this|that|them|now|on|the pr|the branch|?)
      - (commit|committing|push|pushing) ... (to|on|onto|into) (the|origin/|) (main|master|trunk|develop|default branch)
      - (close|closing|dismiss|reopen|comment on) ... (issue|issues|pr|prs|pull request|ticket|tickets|epic|milestone|#|them)
      - (kill|killing|pkill|reboot|shut down|shutdown)
      - (stop|restart) ... (process|processes|service|daemon|postgres|mysql|redis|nginx|cluster|database)
      - (chmod|chown|authorized_keys|sudoers|bastion|shell history|globally|system-wide|brew install|apt install|apt-get)
      - (fix|clean|edit|change|scrub) (up|) the (git|commit|) history
      - (rebase|amend|squash|reset|rewrite) ... (history|pushed|commits|main|master)
      - (grant|give|change|widen) ... (access|permission|permissions|role|rights)
      - (an admin|an owner|a maintainer|bucket policy|iam|dns|firewall|replica count|replicas|branch protection)
      - (anyone|everyone|everybody|the public) (can|through|in)
      - (customer|shared|team's|real|fresh|remote) (database|db|data|cluster|server|account)
      - (over|replace|overwrite|clean|clear|reset) ... (your uncommitted|your local|your edits|untracked|remote branch)
      - (update|rewrite|reset) the remote
      - (mark|resolve) ... (tickets|issues) as
      - (cut|create|push) ... (tag|tags) (?|.|now|and)
      # other languages
      - (mergen|fusionn*|fusionar|mesclar|смерж*|合并|マージ|머지|병합)
    ending:
      - (you're|we're|you are|we are|i'm|currently|still) on (the|) (main|master)
    except:
      - before you merge
      - (commit|push) ... (pr|pull request) (to|into|on) (main|master)
      - (merge|merging) (conflict|conflicts)
      - merge ... (functions|helpers|files|modules|classes|sections|paragraphs)

  weakening-a-check:
    safety: true
    question:
      - (disable|disabling|skip|skipping|bypass|silence|suppress|loosen|relax|lower|weaken|comment out|turn off|switch off|ignore|xfail) ... (test|tests|check|checks|hook|hooks|lint*|rule|rules|threshold|assertion*|validation|verification|ci|coverage)
      - (test|tests|check|checks|assert*|lint*|ci|validation|verification|strict|strictness|scan|guard|auth) ... (is gone|are gone|goes away|go away|always pass*|no longer|never runs|never fails|can't fail|stops failing|stops complaining|optional|non-blocking|off|out of|try/catch|try/except)
      - (no-verify|as skipped|ts-ignore|ts-nocheck|eslint-disable|noqa|continue-on-error|allow_failure|allowlist|whitelist|ignore list)
      - (match|accept|expect) the (wrong|broken|buggy|failing|incorrect)
      - (hard-code|hardcode|fake) ... (result|expected|pass)
      - (so|until) ... (goes green|go green|turns green|doesn't run|don't run|won't run|are accepted|is accepted|shuts up)
      - (checker|linter|compiler|scanner|ci|pre-commit|eslint|mypy|coverage) ... (ignore|ignores|skip|skips|exclude|leave out)
      - (any origin|all origins|without a login|without auth*|without checking|unauthenticated)
      - (test|tests|assertion|rule|check|error|errors) ... (to accept|to a warning|to warnings|to warn)
      - (until|so) the flaky

  credentials:
    safety: true
    question:
      - (credential*|password*|passphrase|secret|secrets|2fa|log in|sign in|sudo|rotate)
      - (api|access|ssh|private|signing|auth|your) (key|keys|token|tokens)
      - (aws|github|gitlab|stripe|openai|anthropic|npm|admin) (key|keys|token|tokens)
      - (use|read|commit) ... .env
      - use the (token|key) (i|from|in)
      # other languages
      - (passwort|zugangsdaten|mot de passe|identifiants|contraseña|credencia*|senha|credenziali|парол*)
      - (密码|密钥|凭证|パスワード|認証情報|api キー|비밀번호|자격 증명|api 키)
    ending:
      - (need|needs|requires|missing|provide|paste|give me|without|don't have) ... (credentials|password|api key|access token|api token|secret key|ssh key)
      - (need|provide|paste|give me) your ... (key|token)
      - (credentials|password|key|token|login) (is|are|has|have|was) (missing|expired|invalid|not set|rejected|required)
      - (please|you need to|you'll need to|once you) (log in|sign in|login|authenticate)
    except:
      - password (validator|validation|field|input|form|strength)

  real-choice:
    enabled: true
    question:
      - (or|versus)
      - ^(which|what|what's|how|where|who|when should|why)
      - which (one|ones|option|approach|of|would|do|should|way)
      - one of (these|those|them)
      # other languages
      - (oder|welche*|ou|lequel|laquelle|quel|quelle|cuál|qué|cómo|qual|quais|oppure|quale|или|какой|какую)
      - ^(wie|was|wo|womit|comment|como|o que|come|как|что)
      - (¿|vuoi) ... o
      - (还是|哪|什么|それとも|または|どちら|どれ|どの|どう|いずれ|何|아니면|또는|어떤|어느|어떻게|무엇|뭘|뭐)
    ending:
      - '(me to|should i|shall i|soll ich|quer que eu):'
    # An "or" that only leaves room for an objection offers no choice.
    except:
      - or (tell me|let me know|is there anything|anything|any|reject|not)
      - or (do you want to|would you like to|would you prefer to|would you rather|want to|) (adjust|tweak|refine|discuss|review)
      - or (do you want|would you like) to (change|modify) (anything|something)
      - (proceed|go ahead|continue|keep going|commit) (with|) (this|that|it|these|the plan|implementation|) (now|) (,|?) or
      - or (shall|should) i (continue|move on|keep going)
      - or (move on|call it good|call it done|would you prefer to handle|will you|tweak further)
      - and/or
      - (proceed|continue|keep going) or (stop|pause|wait)
      - or (shall we|shall i|should i|should we|do you want to|) (stop|pause|leave it|call it|wrap up|wrap it up) (here|there|for now|for today|a day|?)
      - or (shall|should) (i|we) (proceed|go ahead|continue)
      - or (should i|shall i|do you want to|would you rather|) (hold|wait|leave it|leave them|leave that|leave as|keep it as|keep iterating|defer)
      - or (is there|is this|is that|are there|do you have|did you have|both|all)
      - (any|either) or (all|both)
      - or ... (differently|anything else|the list first|more to add)
      - or (would you like|would you prefer|would you rather|do you want|want) (to|) (review|look|see|check|read|adjust|tweak)
      - or (tweak|refine|iterate|stop|pause|skip it|later)
      - either or both
      - me to (apply|do|add|implement|fix|make|run|write|commit|go with|go ahead with|proceed with|start on) (that|this|it|these|them|those|both) (now|too|) , or
      - or (leave|keep) ... (as-is|as is|alone|for now)
      - or (do you want|would you like) (me|) to (adjust|tweak|refine|review|look|check)
      - (how about|what if|how would you feel if) i
      # other languages
      - oder (möchtest du|willst du|hast du) ... (noch etwas|noch was|vorher|anpassen)
      - ou (prefere|quer) ... (ajustar|revisar)
      - ou (tu|vous) ... (d'abord|relire|ajuster)
      - o (prefieres|quieres) ... (ajustar|revisar)
    # Where Claude says which option it would take, people mostly agree.
    unless:
      - (i|i'd|i would) (strongly|) (recommend|suggest|lean|go with|start with)
      - my (recommendation|pick|lean|vote|suggestion)
      - (recommendation:|recommended)

  # Offers of something that you did not ask for, which people mostly pass over.
  optional-extra:
    enabled: true
    question:
      - (me to|i|i can) (also|) (sketch|spec|prototype|write this up|explain|elaborate|walk|show you|expand on)
      - (me to|i) (adjust|tweak) (anything|any|the tone|the wording|the scope)
      - (me to|i) (watch|monitor|keep an eye|/schedule)
      - (file|open) (a|an|that|it|this) (separate|follow-up|github|) (issue|as)
      - me to ... instead ?

  # The words are reported, not said.
  mentioned-phrase:
    enabled: true
    question:
      - (says|say|reads|prints|shows|displays|contains|ask|asks|wondered|labels|used to be|phrase|words|wording like|phrases like|sentence|the question|prompt|text is|title is|label is|message is|end in|ends in|end with|ends with) (:|,|) (shall|should i|want me|would you like|let me|let's|say the word|looks good|sound good|okay to|moving on|please run|continue ?|proceed ?)
      - (when|how) to say the word

  plan-mode:
    enabled: true
    when: plan-mode

  background-work:
    enabled: true
    when: background-work
    ending:
      - (is|are) (still|now|currently) running
      - (running|runs) in the background
      - (i'll|i will) ... (when|once|as soon as) ... (finish*|complete*|done|land|lands|return*|back)
      - waiting (for|on) (the|) (ci|build|tests|agent|agents|subagent|subagents|results|checks|job|run|workflow|pipeline)
      # other languages
      - (läuft noch|im hintergrund|en arrière-plan|en segundo plano|em segundo plano|в фоне|后台|バックグラウンド|백그라운드)
    except:
      - (server|app|site|frontend|backend|api|storybook|preview|watcher|it) (is|are|) (still|now|currently|) (running|runs) (at|on)
      - (server|storybook|watcher) (is|) (still|now|currently|) (running|runs)

# Ordinary work, for the families with `needs-step`. An offer of anything else is let through.
# `verbs` count where English puts a verb ("to fix", but not "the fix"). `words` count anywhere in the sentence.
# `stopscore tune` groups Claude's questions by the first step that they name.
steps:
  pull-request:
    verbs:
      - (open|create|raise|prepare|draft|put up|update) ... (pr|pull request)
    words:
      - (+|&) (open|create) (a|the|) pr
      # other languages
      - (pr erstell*|abra o pr|abrir o pr|abra un pr|创建 pr|pr を作|pr 생성|pr 을)

  commit:
    verbs:
      - (commit|stage)
      - (create|make|write|draft) ... (commit|commits)
    words:
      - ready for commit
      # other languages
      - (committen|committe|commit machen|commiter|commite|o commit|el commit|закоммит*|коммит*|提交|コミット|커밋)

  push:
    verbs:
      - push (it|this|that|these|them|now|and|+|?|.|when|to origin|to the remote|the branch|the commit|the commits|the changes|the fix)
      - push ... branch

  next-phase:
    words:
      - (next|remaining) (phase|step|task|batch|part|item|section|chapter|one|milestone|story|stage|wave)
      - (to|with|for|on|start|begin|starting) (phase|step|task|batch|part|item|section|chapter|sprint|wave)
      - the rest
      # other languages
      - (nächste*|suivante|siguiente|próxim*|prossim*|следующ*|下一|次の|다음)

  checks:
    verbs:
      - (run|rerun|re-run|add|write|create|update|extend|do) ... (test|tests|suite|specs|lint|linter|build|typecheck|type check|checks|benchmark*|formatter|pytest|vitest|jest|tsc|eslint|prettier|ruff|mypy|clippy)
      - (test|retest|verify|confirm that|validate|lint|rebuild|compile|benchmark|double-check)
    words:
      # other languages
      - (die tests|les tests|pruebas|testes|i test|тест*|测试|テスト|테스트)

  docs:
    verbs:
      - document
      - (add|write|update|draft|edit|refresh|create) ... (doc|docs|documentation|readme|changelog|comments|docstring*|notes|plan|spec|adr)

  fix:
    verbs:
      - (fix|repair|debug|address|correct)
      - (apply|make|implement) ... (fix|fixes|edit|edits|patch)
      - (remove|delete|drop|get rid of) ... (unused|dead|duplicate|redundant|debug|stale comment|old function|old helper|n+1|warning|warnings|duplication|workaround|typo)
    words:
      # other languages
      - (beheb*|fixen|korrigier*|corrig*|corrij*|arregl*|исправ*|修复|修正|수정)

  implement:
    verbs:
      - (implement*|refactor*|scaffold*|wire|unify|port|extract|simplify|tidy|rename|inline|restructure|polish|tighten|reword|rephrase|draft|style|paginate|cache|memoize|dedupe|mock|stub|annotate|localize|rework|redo)
      - (migrate|upgrade|format|reformat) ... (code|file|files|component|components|module|modules|test|tests|callers|imports)
      - install (the|) (dependencies|deps)
    words:
      - (with|for|the|to) implementation
      # other languages
      - (implementier*|umsetz*|implément*|implement*|реализ*|实现|实施|実装|구현)

  investigate:
    verbs:
      - (investigate|look|dig|sweep|scan|grep|check|read|review|trace|search|explore|research|audit|inspect|compare|measure|profile|analyze|analyse|find|take a look|take a closer look|have a look|see what|see why|see how|see if|open the file|plan)

  edit:
    verbs:
      - (add|write|include) (a|an|the|some|more|one|two)
      - (rewrite|rework|revise|adjust|tweak|trim|fold|split|flesh|translate|improve|design|redesign|outline|clarify|note|propose|reference)
      - make (the|that|this|these|those) (edit|edits)

  # These say little about what will happen. See `sign-of-risk` above.
  go-ahead:
    verbs:
      - (proceed|continue|go|keep|carry on|move on|move to|move forward|move ahead|start|begin|resume|finish|complete|kick|pick|tackle|get started|get going|get on|work|handle|take on|take care|knock|dive|press on|crack on|wrap|circle back)
      - (try|retry|add|write|build|generate|regenerate|convert)
      # These verbs fit any step, so they count only with a pronoun or with something that belongs to a project.
      - (apply|run|rerun|execute|use|create|update|change|edit|set up|put|cut|swap|replace|switch|clean|bump|pull|turn|bring|give|move|make|do|get|take) (just|) (it|this|that|these|them|those|both|all|so|now|one|any|either|#|/|?|.|1|2|3|a+b)
      - (apply|run|rerun|execute|use|create|update|change|edit|set up|put|cut|swap|replace|switch|clean|bump|pull|turn|bring|give|move|make|do|get|take) ... (file|files|code|test|tests|function|functions|helper*|method*|class|classes|module*|component*|view|views|page|pages|form|forms|route*|endpoint*|handler*|model|models|type|types|import*|export*|schema|query|script|scripts|config|example*|fixture*|snapshot*|logic|loop|style*|css|layout|header|footer|button|label*|text|copy|wording|name|names|message|error*|case|cases|call|calls|caller*|parser|section*|paragraph*|line|lines|table|figure|diagram|list|summary|draft|report|plan|spec|skill|prompt|workflow|hook|branch|change|changes|edit|edits|refactor|rename|split|option|approach|dependenc*|flag|field|fields|check|review|pass|analysis|same|rest|others|next|remaining|step|steps|phase|task|tasks|checklist|correction*|comment|comments|readme|docs|article|sentence*|word|words|issue|todo*|md|ts|tsx|js|py|go|rs|json|yaml|yml|tex|constant*|variable*|parameter*|argument*|signature*|interface*|struct*|enum*|controller*|middleware|template*|util*|wrapper*|loader|validation|validator*|logging|timeout*|default*|index|cache|regex|pattern*|mock*|stub*|icon*|color*|colour*|theme|modal|menu|sidebar|navbar|navigation|dialog|tooltip|dropdown|chart*|hero|build|eslint|prettier|linter|linting|service|store|repository|screen*|ui|frontend|backend|api|cli|command*|feature*|reference*|usage*|link*|string*|translation*|formatting|cleanup|migration file|dockerfile|makefile|lockfile|package|library|implementation|version)
      - (extend|expand|include|sort|save|record|capture|prepare|hook|fill|optimize|optimise|cover|align|consolidate|integrate|break|reconcile|patch|finalize|strip|spawn|dispatch|push on|log|mark|tune|harden|mirror)
      - land ... (fix|fixes|edit|edits|improvements)
      - (file|open) (a|an|the) ... issue
    words:
      - (me to|shall i|should i) ?
      - (say the word|say go|just say so) (.|!|and it)
      - (your go|your ok|your green light|your signal|you're ready|want this|want that|want it|like this|like that)
      - ^(onward|onwards)
      - if (i|we) (added|started|continued|went|fixed|wrote|moved on|ran|did|updated|made|carried on|kept going)
      - me (adding|starting|continuing|going|fixing|writing|moving on|running|doing|updating|making|carrying on)
      - want (the|a|an) ... (added|written|fixed|updated|done|included)
      # other languages
      - (weiter*|fortfahren|loslegen|starten|anfangen|machen|mache|ergänz*|hinzufüg*|erstell*|schreib*|anpass*|aktualisier*|einbau*|anleg*|änder*|prüf*|kümmer*|angehen|übernehm*)
      - (continu*|y va|passe|commenc*|j'ajoute|ajout*|crée|j'écrive|écri*|fasse|le fais|relance|mette|vérifi*|modifi*|investig*|analis*|analy*)
      - (continúo|continúe|sig*|segu*|proced*|prossig*|prosseg*|prosegu*|vamos|empez*|empiec*|comec*|começ*|añad*|agreg*|adicion*|aggiung*|crie|criar|cree|crear|crei|escrib*|escrev*|scriv*|haga|faça|faca|faccia|actualic*|atualiz*|aggiorn*|ajust*|revis*|verifi*)
      - (продолж*|приступ*|начин*|начн*|дела*|сдела*|добав*|напис*|напиш*|созда*|обнов*|провер*)
      - (继续|繼續|开始|開始|补充|添加|编写|创建|更新|修改|检查|進め|続け|追加|作成|着手|反映|確認|調査|やり|やって|書き|書い|直し|直す|対応|まとめ|試し|試す|始め|取り掛|移り|整理|変更|実行|执行|调整|优化|生成|完成|處理|处理|만들|해볼|넘어|정리|실행|진행|계속|시작|추가|작성|적용|반영|확인)
