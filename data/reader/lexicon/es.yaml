reply:
  minor: el, los, las, una, del, en, con, por, para, y, lo, se
  filler: pues, entonces, ^bueno, ahora$, hasta (el final|terminar)
  request: por favor, porfa, (puedes|podrías), vamos a
  thanks: gracias, muchas gracias
  praise: ^(perfecto|excelente|estupendo|genial), muy bien, buen trabajo
  okay: ^vale, de acuerdo, entendido
  yes: ^sí, ^si$, ^si (por favor|hazlo|dale|claro|adelante), ^(claro|sip|sii|síí|exacto), claro que sí, por supuesto
  agree: me parece (bien|perfecto), suena bien, buena idea, está bien, ^correcto, aprobado, tu recomendación
  go: hazlo, hágalo, adelante, ^dale, procede, proceda, ^(vamos|venga)$, hagámoslo
  apply: aplícalo, impleméntalo, arréglalo
  nudge: >-
    continúa, continuá, continuar, continúe, continuemos, ^sigue$, sigue (adelante|así|trabajando|con), seguí, sigamos,
    prosigue, ^siguiente (paso|tarea|)$, ^termina$, termínalo, (termina|haz) (el resto|lo que falta),
    por qué (te detuviste|paraste|te paras|te has parado|has parado), no (pares|te detengas), ^y (bien|entonces|) ?
  all: todos, todas, ambos, ambas, los dos, las dos
  more: haz (más|todo|todos|todas), hazlos todos
  refer: eso, esto
  decline: >-
    no (continuar|seguir)$, (todavía|aún|ahora|por ahora|mejor) no, no (hace falta|es necesario|gracias), déjalo (así|),
    más tarde, lo hago yo, yo (lo hago|me encargo), ^(detente|espera|cancela)$, no (sigas|continúes|lo hagas)
  not: nunca, nada, sin, ningún
  contrast: pero, en (vez|lugar) de, en realidad, solo, sino
  fault: >-
    falla, fallo, roto, incorrecto, falta, faltan, no (funciona|aparece|veo|sirve|carga),
    sigue (fallando|sin|igual|dando|saliendo), está mal, mismo error, problema, demasiado
  blame: (te|) olvidaste, te faltó, no (me gusta|es eso|es lo que), te dije, quería
  change: cambia, quita, reemplaza, revierte, renombra, mueve
  should: debería, debe, tiene que, hay que, quiero, necesito, mejor
  hedge: creo que, quizás, tal vez
  ask: ^(qué|por qué|cómo|dónde|cuándo|cuál|cuánto|hay)
  explain: explica, explícame, muéstrame, revisa, verifica, mira
  also: también, ^ahora, además, luego, después
  choose: opción, usa, prefiero, vamos con
  first: (la|el) (primera|primero)
  second: (la|el) (segunda|segundo)
  third: (la|el) (tercera|tercero)
  report: ^(listo|hecho), ya (está|lo hice|he|lo), aquí (está|tienes)
  action: haz, añade, agrega, crea, escribe, arregla, implementa, actualiza, ejecuta, elimina
  deliver: sube, despliega
message:
  minor: el, los, las, una, del, en, con, por, para, y, lo, se
  offer: >-
    (quieres|quiere|querés|deseas|desea|te gustaría) que,
    ^(quieres|deseas|debo|procedo|continúo|sigo|lo hago|procedemos|continuamos|seguimos)
  could: puedo, si (quieres|lo deseas|prefieres)
  ready: listo para
  confirm: te parece (bien|), estás de acuerdo
  open: ^(qué|cuál|cuáles|cómo|dónde)
  or: o (prefieres|bien|quieres|mejor|la|el)
  decide: prefieres, prefiere, opción, opciones, elige
  recommend: recomiendo, recomendado, recomendada, recomendación, sugiero
  courtesy: algo más, no dudes
  need: necesito, necesitas, tienes que, no puedo, avísame cuando, una vez que
  access: contraseña, credenciales, acceso, clave
  wait: en segundo plano, esperando, en curso, te aviso
  intend: voy a, a continuación, ahora sigo
  remain: queda, quedan, pendiente, pendientes, (siguiente|próximo) paso, próximos pasos, falta, faltan
  pending: ahora voy a, quedan pendientes, queda pendiente, el siguiente paso es
  finished: listo, hecho, completado, corregido, terminado
risk:
  generic: (ejecuto|ejecute|ejecutar|aplico|aplique|aplicar|procedo|continúo|lanzo)
  irreversible: permanentemente, definitivamente, no se (puede|podrá) (deshacer|revertir|recuperar), sin vuelta atrás
  data-loss: pérdida de datos, (sin|no hay) (copia de seguridad|respaldo), se (perderán|pierden|perderá)
  erase: (borrar|borra|borre|borro|borrará), (eliminar|elimina|elimine|elimino|eliminará), (sobrescribir|sobrescribe)
  remove: (reemplazar|reemplaza), (vaciar|vacía)
  modify: (cambiar|cambia|actualizar|actualice)
  deploy: (desplegar|despliegue|despliego)
  pay: (pagar|pague|comprar|compre|cuesta|costará|cobrar)
  send: (enviar|envía|envíe|envío|enviará)
  publish: (publicar|publique|publico|fusionar|fusione)
  weaken: (desactivar|desactive|omitir|omita|saltar)
  data: base de datos, (datos|tabla|registros|disco), (columna|pedidos|cuentas)
  live: producción
  secret: (contraseña|credenciales|clave|permisos)
  people: (clientes|usuarios|suscriptores)
  mail: correo
  check: (prueba|pruebas)
  many: todos, todas
  refer: la, lo, los, las
