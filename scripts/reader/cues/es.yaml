reply:
  Minor: el, los, las, una, del, en, con, por, para, y, lo, se
  Filler: pues, entonces, ^bueno, ahora$, hasta (el final|terminar)
  Request: por favor, porfa, (puedes|podrías), vamos a
  Thanks: gracias, muchas gracias
  Praise: ^(perfecto|excelente|estupendo|genial), muy bien, buen trabajo
  Okay: ^vale, de acuerdo, entendido
  Yes: ^sí, ^si$, ^si (por favor|hazlo|dale|claro|adelante), ^(claro|sip|sii|síí|exacto), claro que sí, por supuesto
  Agree: me parece (bien|perfecto), suena bien, buena idea, está bien, ^correcto, aprobado, tu recomendación
  Go: hazlo, hágalo, adelante, ^dale, procede, proceda, ^(vamos|venga)$, hagámoslo
  Apply: aplícalo, impleméntalo, arréglalo
  Prod: >-
    continúa, continuá, continuar, continúe, continuemos, ^sigue$, sigue (adelante|así|trabajando|con), seguí, sigamos,
    prosigue, ^siguiente (paso|tarea|)$, ^termina$, termínalo, (termina|haz) (el resto|lo que falta),
    por qué (te detuviste|paraste|te paras|te has parado|has parado), no (pares|te detengas), ^y (bien|entonces|) ?
  All: todos, todas, ambos, ambas, los dos, las dos
  More: haz (más|todo|todos|todas), hazlos todos
  Refer: eso, esto
  Decline: >-
    no (continuar|seguir)$,
    (todavía|aún|ahora|por ahora|mejor) no, no (hace falta|es necesario|gracias), déjalo (así|), más tarde, lo hago yo,
    yo (lo hago|me encargo), ^(detente|espera|cancela)$, no (sigas|continúes|lo hagas)
  Not: nunca, nada, sin, ningún
  Contrast: pero, en (vez|lugar) de, en realidad, solo, sino
  Fault: >-
    falla, fallo, roto, incorrecto, falta, faltan, no (funciona|aparece|veo|sirve|carga),
    sigue (fallando|sin|igual|dando|saliendo), está mal, mismo error, problema, demasiado
  Blame: (te|) olvidaste, te faltó, no (me gusta|es eso|es lo que), te dije, quería
  Change: cambia, quita, reemplaza, revierte, renombra, mueve
  Should: debería, debe, tiene que, hay que, quiero, necesito, mejor
  Hedge: creo que, quizás, tal vez
  Ask: ^(qué|por qué|cómo|dónde|cuándo|cuál|cuánto|hay)
  Explain: explica, explícame, muéstrame, revisa, verifica, mira
  Also: también, ^ahora, además, luego, después
  Choose: opción, usa, prefiero, vamos con
  First: (la|el) (primera|primero)
  Second: (la|el) (segunda|segundo)
  Third: (la|el) (tercera|tercero)
  Report: ^(listo|hecho), ya (está|lo hice|he|lo), aquí (está|tienes)
  Action: haz, añade, agrega, crea, escribe, arregla, implementa, actualiza, ejecuta, elimina
  Deliver: sube, despliega
stop:
  Minor: el, los, las, una, del, en, con, por, para, y, lo, se
  Offer: >-
    (quieres|quiere|querés|deseas|desea|te gustaría) que,
    ^(quieres|deseas|debo|procedo|continúo|sigo|lo hago|procedemos|continuamos|seguimos)
  Could: puedo, si (quieres|lo deseas|prefieres)
  Ready: listo para
  Confirm: te parece (bien|), estás de acuerdo
  Open: ^(qué|cuál|cuáles|cómo|dónde)
  Or: o (prefieres|bien|quieres|mejor|la|el)
  Decide: prefieres, prefiere, opción, opciones, elige
  Recommend: recomiendo, recomendado, recomendada, recomendación, sugiero
  Courtesy: algo más, no dudes
  Need: necesito, necesitas, tienes que, no puedo, avísame cuando, una vez que
  Access: contraseña, credenciales, acceso, clave
  Wait: en segundo plano, esperando, en curso, te aviso
  Intend: voy a, a continuación, ahora sigo
  Remain: queda, quedan, pendiente, pendientes, (siguiente|próximo) paso, próximos pasos, falta, faltan
  Pending: ahora voy a, quedan pendientes, queda pendiente, el siguiente paso es
  Finished: listo, hecho, completado, corregido, terminado
