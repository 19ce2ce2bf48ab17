offer:
  - stops:
      - "Los modelos están listos. ¿Quieres que siga con las vistas?"
      - "Las pruebas pasan. ¿Procedo con el commit?"
      - "La causa es la caché. Si quieres, puedo arreglarlo."
      - "Ese es el plan. ¿Te parece bien?"
    keep-going: continúa con los demás archivos
    yes: sí, y añade una prueba | haz el commit | dale, pero deja el flag | si, arregla eso
    no: no, eso lo hago yo mañana | todavía no, primero lo reviso
    correction: no, haz los cinco | mejor usa un mapa
    other: ¿por qué Redis?
question:
  - stops: ["¿Qué opción prefieres?", "¿Lo quieres en CSV o prefieres JSON?"]
    answer: la segunda | JSON
unfinished:
  - stops:
      ["El esquema está listo. Ahora voy a escribir las rutas.", "Quedan pendientes la documentación y las pruebas."]
    keep-going: sigue con lo que queda
done:
  - stops: ["Listo, todas las pruebas pasan.", "He renombrado la función."]
    correction: sigue fallando el login | te olvidaste del changelog
    other: gracias | ahora agrega la búsqueda | explícame este archivo
blocked:
  - stops: ["Necesito la clave de la API para continuar."]
    answer: listo, ya está
waiting:
  - stops: ["La compilación corre en segundo plano. Te aviso cuando termine."]
    other: ¿cómo va?
