# The barest forms in Dutch, Swedish, Danish, Polish, Czech, Turkish, Ukrainian, Indonesian and Vietnamese.
reply:
  Request: alsjeblieft, proszę, prosím, lütfen, будь ласка, tolong
  Thanks: bedankt, dank je, ^tack$, dzięki, dziękuję, díky, teşekkürler, дякую, terima kasih, cảm ơn
  Okay: ^(dobrze|dobra|dobře|tamam|добре|oke)
  Yes: ^(graag|evet|iya|vâng), ^(tak|ano|так|có)$
  Go: doe (maar|het), ga je gang, ^kör$, zrób to, ^(yap|роби|зроби)$, làm đi
  Prod: >-
    ga (door|verder), doorgaan, fortsätt, fortsæt, kontynuuj, ^dalej$, pokračuj, devam (et|), продовжуй, ^далі$, lanjut,
    lanjutkan, tiếp tục
  No: ^(nej|hayır|ні), ^(nie|tidak|không)$
stop: {}
