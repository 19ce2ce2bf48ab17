# The barest forms in Dutch, Swedish, Danish, Polish, Czech, Turkish, Ukrainian, Indonesian and Vietnamese.
reply:
  request: alsjeblieft, proszę, prosím, lütfen, будь ласка, tolong
  thanks: bedankt, dank je, ^tack$, dzięki, dziękuję, díky, teşekkürler, дякую, terima kasih, cảm ơn
  okay: ^(dobrze|dobra|dobře|tamam|добре|oke)
  yes: ^(graag|evet|iya|vâng), ^(tak|ano|так|có)$
  go: doe (maar|het), ga je gang, ^kör$, zrób to, ^(yap|роби|зроби)$, làm đi
  nudge: >-
    ga (door|verder), doorgaan, fortsätt, fortsæt, kontynuuj, ^dalej$, pokračuj, devam (et|), продовжуй, ^далі$, lanjut,
    lanjutkan, tiếp (tục|đi), ^tiếp$
  no: ^(nej|hayır|ні), ^(nie|tidak|không)$
