## Hints

hint-ask = Tipp
hint-not-now = Akkor kérdezz, amikor te következel.
hint-thinking = Hadd gondolkodjam…
hint-preparing = Telepítés vagy frissítés után az első tipp néhány percig is eltarthat. Addig játszhatsz tovább.
hint-play = Tedd ezt: { $card }.
hint-bid = Hívj ennyit: { $bid }.
hint-chances-shown = % = ekkora eséllyel jön be a hívás
hint-chances-bold = % = ekkora eséllyel jön be a hívás. Nem mindig a legbiztosabb hozza a legtöbbet.
hint-chances = Az egyes hívások esélye:

## The review

review-title = Elemzés
review-note = Nézd meg, min múlt a játszma.
review-welcome = Válassz egy játszmát, és mindenhol megmutatom a legjobb lépést. Csak azt nézem, amit akkor tudhattál.
review-game-note = { $players } · { $count } kör
review-open-file = Játszmafájl megnyitása
review-opening = A játszma megnyitása…
review-seat = Játékos
review-progress = Gondolkodom: { $rounds } körből { $done } kész
review-ready = Kész az elemzés.
review-good-choices = { $choices } döntésből { $good } volt hibátlan.
review-instead = { $move } → { $best }
review-practise = { $count } hiba gyakorlása
review-luck-note = Szerencse minden, ami nem a játékoson múlt: a lapok, és amit a többiek tettek.
review-every-choice = Minden döntés
review-at-bidding = { $round }. kör, hívás
review-at-trick = { $round }. kör, { $trick }. ütés
review-previous = Egy lépés vissza
review-next = Egy lépés előre
review-previous-round = Előző kör
review-next-round = Következő kör
review-next-mistake = Következő hiba
review-open-cards = Minden lap felfedve
review-not-yet = Ehhez a körhöz még nem értem el.
review-not-played = A játszma itt abbamaradt.
review-no-choice = Itt nem volt mit választani.
review-was-best = A legjobb döntés: { $move }.
review-was-fine = Jó döntés: { $move }. Nincs nála egyértelműen jobb.
review-was-fine-but = Ugyanolyan jó: { $move }. A szabályfüzet tanácsa: { $advised }.
review-was-worse = { $verdict }. { $loss } ponttal jobb: { $best }.
review-what-if = Mi lett volna, ha…?
review-what-if-note = Játssz tovább innen ugyanezekkel a lapokkal, és próbálj ki valami mást. Ez gyakorlásnak számít.
review-opponents = Robotok a többi helyen
review-play-on = Játszom tovább

## A position

review-trump = Adu: { $colour }
review-lead-bidder = Mindig a legtöbbet hívó kezd
review-lead-winner = Aki üt, az kezdi a következőt
review-place-no-bid = { $name }: még nem hívott.
review-place-bid = { $name }: hívás { $bid }.
review-place-card = { $name }: { $card }. Hívás { $bid }, eddigi ütés { $taken }.
review-no-card = még nem tett
review-best-card = A legerősebb lap az asztalon.
review-hand = Lapok a kézben
review-bids = Hívások
review-bid = { $bid } ütés hívása
review-not-allowed = nem tehető
review-chosen = ez volt a döntés
review-worth = várható pont { $points }, a hívás esélye { $chance }
review-legend = Várható pontok, és a hívás teljesítésének esélye

## Puzzles

practice-title = Gyakorlás
practice-welcome = Minden feladványnak egy egyértelműen legjobb megoldása van. Megtalálod?
practice-tutorial-note = Öt perc alatt megmutatom a játékot.
practice-course-zero = Tartsd a nullát
practice-course-bid = Mennyit hívsz?
practice-course-play = Hozd a hívást
practice-course-mine = Saját hibáim
practice-zero-note = Melyik lappal úszod meg ütés nélkül?
practice-bid-note = Hány ütést érnek ezek a lapok?
practice-play-note = Melyik lappal lesz éppen elég ütésed?
practice-mine-note = { $name } elemzett játszmáiból. Várakozik: { $count }
practice-mine-none = Most nincs gyakorolni való hiba. Elemezd egy játszmádat, és ide gyűjtöm őket.
practice-ask-zero = 0-t hívtál. Melyik lapot teszed?
practice-ask-bid = Mennyit hívsz?
practice-ask-play = Melyik lapot teszed?
practice-earlier = Korábbi ütések
practice-right = Ez az!
practice-wrong = Nem egészen. { $loss } ponttal jobb: { $best }.
practice-next = Következő feladvány
practice-thinking = Keresek egy jót…
practice-score = Megoldva: { $solved } / { $tried } · Sorozat: { $streak } · Rekord: { $longest }

## The daily deal

daily-title = Napi leosztás
daily-about = Ma itt mindenki ugyanazt a { $rounds } kört játssza. Az ellenfelek: { $opponents }. A bajnok robot is a te helyeden játszik, és ő sem lát többet nálad.
daily-champion = Bajnok
daily-champion-playing = A bajnok még játszik.
daily-to-beat = Ezt kell túlszárnyalnod.
daily-ahead = { $points } ponttal legyőzted a bajnokot!
daily-level = Holtversenyben vagy a bajnokkal!
daily-behind = A bajnok { $points } ponttal jobb volt. Holnap új lapok jönnek!
daily-not-counted = Ez a játszma nem számít.
daily-caveat-second-try = Ez már nem az első próbálkozás ezekkel a lapokkal.
daily-caveat-ended-early = Idő előtt véget ért.
daily-caveat-substitute = Az egyik helyen más játszott.
daily-caveat-hints = A tippek be voltak kapcsolva.
daily-caveat-practice = Volt visszavont lépés.
daily-name = A neved
daily-play = Jöhetnek a mai lapok
daily-resume = Folytatom
daily-again = Újra, csak gyakorlásból
daily-history = Itt játszott napi leosztások
daily-day = Nap
daily-streak-open = { $count } napos sorozat. Ne szakadjon meg!
daily-share = Eredmény megosztása
daily-share-help = Megmutatja, mely hívásaidat teljesítetted, és egy lapot sem árul el.
daily-share-score = { $name } { $points }, bajnok { $champion }
daily-share-alone = { $name } { $points }

## Challenges, and the champion with one's cards

challenge-title = Játszd le a lapjaimat
challenge-send = Hívj ki valakit
challenge-answer = Eredmény visszaküldése
challenge-send-help = Aki megnyitja ezt a linket, a te lapjaiddal játszik ugyanazok ellen a robotok ellen, aztán egymás mellett látja a két eredményt.
challenge-make-link = Link készítése
challenge-answer-help = Küldd el ezt a linket annak, aki kihívott. Egymás mellett mutatja neki a két eredményt.
challenge-local = Ez a cím csak ezen a gépen működik. Máshol illeszd be a linket a Grasshopperbe.
challenge-paste = Illeszd be a kapott linket
challenge-open = Megnyitás
challenge-no-link = Ebben a szövegben nincs kihívás linkje.
challenge-from = { $name } kihívása
challenge-result = { $name } lejátszotta a lapjaidat
challenge-compare = Összevetés:
challenge-about = Ugyanaz a { $count } kör, ugyanazokkal a lapokkal és robotokkal: { $opponents }.
challenge-own = Ezek a saját lapjaid. Küldd el a linket valakinek!
challenge-play = Lejátszom
challenge-terms = Lépést nem lehet visszavonni, és az értékszámod nem változik.
challenge-is-daily = Ezek a napi leosztás lapjai, így ez a te napi leosztásodnak is számít.
challenge-ahead = { $name } { $points } ponttal jobb.
challenge-level = Döntetlen!
challenge-so-far = Az egyik játszma korábban ért véget, ezért ez csak { $round } kör eredménye.
challenge-helped = { $name } segítséget kapott, vagy ismerte a lapokat.
challenge-rounds = Körről körre
challenge-round = Kör
challenge-line = Hívás { $bid }, ütés { $tricks }, pont:
challenge-legend = Zárójelben a hívás, utána az ütések, majd a pontok.
replay-title = A bajnok ezekkel a lapokkal
replay-about = A bajnok erre a helyre ül, és nem lát többet, mint a játékos látott.
replay-begin = Játsszon a bajnok
replay-against = Az ellenfelei: { $opponents }.
replay-watch = Megnézem ütésenként
