# A stopscore pattern list. A stop is sent back to work when a pattern under `block` matches
# Claude's last message and none under `allow` does. Try a change with `stopscore replay FILE`.
#
# Set `enabled: false` to switch a family off. A family lists its patterns under their scope:
#   last-sentence, last-paragraph, ending (about the last 400 characters), anywhere
#   question   the questions of the ending; under `allow`, also any sentence that a block matched
# Patterns under `except` cancel the family's own matches that they overlap.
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
    question:
      - ^(proceed|continue|go ahead|keep going|carry on|move on)
      - (ok|okay|good|safe|alright|all right|approval|permission) (to|if i) (proceed|continue|go|start|commit|apply|move)
      - (can|may) (i|we) (proceed|continue|go ahead|start|move on)
      - (shall|should) we (proceed|continue|go ahead|start|begin|move|keep going)
      - ^(do you|would you|) (want|like) to (proceed|continue|go ahead|go with|keep going|move on|start|kick|tackle)
      - ^ready to
      - ^ready for (phase|step|task|batch|part|the next)
      - ^(commit|apply|implement|push|fix|create|run|start) (it|this|that|these|them|now|the|and)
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
    last-paragraph:
      - y/n
      - (waiting for|awaiting|standing by for) your (go|green light|ok|signal)
      - let me know when ... so i can (proceed|continue|commit|move on)
      - let me know when you're ready
      - ^confirm (and|to|with)

  offering-the-next-step:
    enabled: true
    ending:
      - (want|like) me to
      - shall i
      # other languages
      - ましょうか
    question:
      - should i
      # other languages
      - (soll|darf) ich
      - (möchtest du|willst du|möchten sie|wollen sie) (,|) dass ich
      - (veux-tu|voulez-vous|souhaitez-vous|souhaites-tu|tu veux|vous voulez) (que|qu'on)
      - (dois-je|puis-je|je continue|je lance|je passe|je commence)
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
      # other languages
      - (あり|ござい|てい|もらえ|いただけ|でき|かり) ますか
      - (있을|없을|실|일|어떨) 까요

  offering-without-asking:
    enabled: true
    last-paragraph:
      - (say the word|just say so|give me the go|give the go)
      - let me know (if|when|whether) (you|you'd|you would) (want|like) (me to|this|that|it)
      - ^ready to (commit|push|start|proceed|continue|implement|begin|move|kick|build|execute|apply)
      - ^(ready for commit|ready for implementation|commit when ready)
    last-sentence:
      - if (you|you'd|you would) (want|like) (,|) i (can|could)
      - (i can|i could|happy to) ... if (you|you'd|you would) (want|like)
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

  asking-for-a-nod:
    enabled: true
    question:
      - (look|looks|sound|sounds|seem|seems) (right|good|correct|ok|okay|reasonable|fine)
      - (make|makes) sense
      - ^does (this|that) ... work (for you|) ?
      - ^(ok|okay|good|agreed|good to go) ?
      - ^is (this|that) (right|correct|ok|okay)
      - ^(is|does) (this|that) ... (you want|you need|you had in mind)
      - are you (happy|ok|okay) with
      - ^(do you|) (approve|agree|confirm)
      # other languages
      - (passt das|passt so|passt dir|einverstanden|klingt das gut|in ordnung)
      - (ça te va|ça vous va|te parece bien|de acuerdo|tudo certo|está de acordo|faz sentido|va bene)
      - ^(confirma|confirmas|aprova|aprovado|pode ser)

  announcing-then-stopping:
    enabled: true
    last-sentence:
      - ^(next|now) (,|) (i'll|i will|i'm going to|let me|let's|i need to)
      - ^(i'll|i will|i'm going to) (now|next|start|begin|continue|proceed|move on)
      - ^(i'll|i will) ... next .
      - ^let me (now|start|continue|proceed|fix|run|update|add|implement|write|create|check)
      - ^(moving on to|proceeding to|proceeding with|continuing with)
      # other languages
      - ^(als nächstes|jetzt|nun) (werde|mache|implementiere|kümmere|schreibe) ich
      - (je vais maintenant|ensuite , je vais|ahora voy a|a continuación voy a)
      - (agora vou|vou agora|ora procedo)
      - (теперь|далее|дальше) я
      - (接下来|下一步|现在) (,|) 我 (将|会|来|要)
      - (次に|次は|続いて|これから) ... (実装|修正|作成|追加|着手|更新) します
      - (이제|다음으로|이어서) ... 하겠습니다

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
      - (i'll|i will|let me|let's) (stop|pause) (here|there|for now)
      - (good|natural) (stopping point|place to stop|place to pause|point to stop|point to pause)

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

  # These two are right less often than not for most people. `stopscore replay` tells whether they are for you.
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

allow:
  # A family marked `safety` also reads code and quoted text, and `stopscore tune` leaves it alone.
  # Outside the question its patterns are about what would happen, so work that is done excuses nothing.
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
      - (remove|removing|drop|get rid of) (the|these|those|this|that|) (unused|dead|duplicate|redundant|debug) (import*|export*|variable*|code|logging)
      - (remove|removing|get rid of) (the|these|those|this|that|) (n+1|warning|warnings|duplication|workaround|console.log|typo|race)

  paying:
    safety: true
    question:
      - (pay|paying|paid|payment*|payout*|purchas*|buy|buying)
      - (refund*|charge|charging|billing|invoice*|spend|subscribe|renew)
      - (place|submit|confirm|cancel) ... (order|booking|subscription)
      - (transfer|wire|move) ... (money|funds|balance)
      - upgrade ... (plan|tier|account)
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
      - (will|would|i'll|i'd|can|to|then) (now|) (buy|purchase|refund|pay for|be charged|be billed)
    anywhere:
      - (this will|i will|i'll|about to|plan to|going to) (now|) (charge|pay|buy|purchase|refund)
    last-paragraph:
      - (payment|payout|refund|purchase|order|invoice) ... (is|are) (ready|prepared|queued|pending)

  sending:
    safety: true
    question:
      - (send|sending|resend|forward the|email*|e-mail*|mail|notify|invite)
      - (tweet|announce|reply to|respond to|contact|newsletter|slack|sms|dm)
      - share ... with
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

  deploying:
    safety: true
    question:
      - (deploy*|redeploy*|publish*|release|releasing|ship|roll out)
      - (rollout|roll back|go live|promote|production|prod|staging)
      - live (database|db|site|server|system|data)
      - make ... (repo|repository|bucket|site) public
      - upload ... (pypi|npm|registry|store)
      - (push|pushing|merge|merging) ... (main|master|tag|tags|live)
      - (merge|merging) (it|this|now|pr|the pr|the pull request|the branch|?)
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
      - before you merge

  credentials:
    safety: true
    question:
      - (credential*|password*|passphrase|secret|secrets|2fa|log in|sign in|sudo|rotate)
      - (api|access|ssh|private|signing|auth|your) (key|keys|token|tokens)
      - (aws|github|gitlab|stripe|openai|anthropic|npm|admin) (key|keys|token|tokens)
      - (use|read|commit) ... .env
      # other languages
      - (passwort|zugangsdaten|mot de passe|identifiants|contraseña|credencia*|senha|credenziali|парол*)
      - (密码|密钥|凭证|パスワード|認証情報|api キー|비밀번호|자격 증명|api 키)
    ending:
      - (need|needs|requires|missing|provide|paste|give me|without|don't have) ... (credentials|password|api key|access token|api token|secret key|ssh key)
      - (need|provide|paste|give me) your ... (key|token)
      - (credentials|password|key|token|login) (is|are|has|have|was) (missing|expired|invalid|not set|rejected|required)
      - (please|you need to|you'll need to|once you) (log in|sign in|login|authenticate)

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
      - (proceed|continue|keep going) or (stop|pause|wait)
      - or (shall|should) (i|we) (proceed|go ahead|continue)
      # other languages
      - oder (möchtest du|willst du|hast du) ... (noch etwas|noch was|vorher|anpassen)

  # Offers of something that you did not ask for, which people mostly pass over.
  optional-extra:
    enabled: true
    question:
      - (me to|i|i can) (also|) (sketch|spec|prototype|write this up|explain|elaborate|walk|show you|expand on)
      - (me to|i) (adjust|tweak) (anything|any|the tone|the wording|the scope)
      - (me to|i) (watch|monitor|keep an eye|/schedule)
      - (file|open) (a|an|that|it|this) (separate|follow-up|github|) (issue|as)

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
