## Opening a table, and joining one

together-host-title = Közös játék
together-host-text = Nyiss asztalt a családnak és a barátoknak! Csatlakozhatnak a saját telefonjukról, vagy osztozhattok ezen az eszközön.
together-host = Asztalt nyitok
together-your-name = A neved
together-name = Név
together-name-missing = Írj be egy nevet!
together-door-title = Csatlakozás
together-type-code = Csatlakozás kóddal
together-code = Az asztal kódja
together-code-where = Hat betű. Kérdezd meg attól, aki az asztalt nyitotta.
together-code-missing = Írd be a kódot!
together-find = Asztal keresése
together-invited = { $name } játszani hív!
together-join = Beszállok
together-full = Ez az asztal megtelt.
together-begun = Ez a játszma már elkezdődött.
together-over = Ez a játszma véget ért.
together-was-playing = Az egyik hely a tiéd? Nyisd meg a játékot azon az eszközön, amelyiken játszottál. Ha az elveszett, { $name } adhat új linket.
together-watch = Nézem a játékot
together-late-text = Átveheted egy robot helyét a lapjaival és a pontjaival, ha a többiek beleegyeznek.
together-late-which = Melyik helyet?
together-late-ask = Kérem { $name } helyét
together-late-waiting = Megkérdezzük a többieket…
together-late-refused = A többiek inkább így játszanak tovább.

## The lobby

together-lobby = Az asztalotok
together-invite-title = Hívd meg a többieket!
together-closed = A játék egyelőre csak erről a számítógépről érhető el. Hívd meg az otthoni telefonokat és tableteket is!
together-shut-out = A telefonok nem érik el a játékot.
together-invite = Meghívás
together-open-title = Megnyitod a játékot az otthoni hálózatnak?
together-open-text = Ezután minden eszköz eléri a játékot, amely ugyanazon a wifin van, amíg le nem állítod. Csak olyan hálózaton tedd, amelyben megbízol. Ha a számítógép rákérdez a tűzfalra, engedélyezd a kapcsolatot.
together-open = Igen, megnyitom
together-unreachable = Más eszközök nem érik el ezt a játékot. Indítsd a „--lan” kapcsolóval, hogy beengedd őket.
together-scan = Olvasd be a telefon kamerájával
together-or-type = Vagy nyisd meg ezt: { $address }, és csatlakozz ezzel a kóddal:
together-qr = A meghívó QR-kódja
together-link = A meghívó linkje
together-copy = Másolás
together-copied = A link a vágólapra került.
together-copy-by-hand = A link ki van jelölve. Most másold ki!
together-share = Megosztás
together-players = Játékosok
together-players-and-host = Játékosok, szünet és egyebek
together-add-bot = Robot hozzáadása
together-add-here = Új játékos ezen az eszközön
together-add-here-text = Körbeadjátok az eszközt. Két lépés között függöny takarja a lapokat.
together-add = Hozzáadás
together-move-up = Feljebb: { $name }
together-moved = { $name } új helye: { $place }.
together-rules = Szabályok
together-youngest = Ki a legfiatalabb? Ő oszt először.
together-by-lot = Sorsolás
together-length =
    { $cards ->
        [one] { house-rounds }, egy lappal
       *[other] { house-rounds }, legfeljebb { $cards } lappal
    }
together-hints = Ki kérhet tippet?
together-hints-note = Mindenki látja, ki kap tippeket.
together-clock = Idő egy lépésre
together-clock-none = Nincs óra
together-clock-seconds = { $seconds } mp
together-clock-note = Ha lejár az idő, azt az egy lépést egy robot teszi meg.
together-clock-is = Lépésenként { $seconds } másodperc
together-start = Kezdődhet a játék
together-too-few = Kell még egy játékos vagy egy robot.
together-waiting = { $name } mindjárt elindítja a játszmát.
together-host-away = { $name } nincs itt. Másfél perc múlva egy másik játékos lesz a házigazda, és elindíthatja a játszmát.

## A seat

together-mark-you = Te
together-mark-this-device = Ez az eszköz
together-mark-host = Házigazda
together-mark-youngest = Elsőként oszt
together-mark-away = Nincs itt
together-mark-program = Ezen a helyen egy program játszik
together-mark-stand-in = Robot helyettesíti
together-mark-hints = Kap tippeket
together-mark-new-link =
    { $count ->
        [one] Új linket kapott
       *[other] { $count } új linket kapott
    }
together-options = Lehetőségek: { $name }
together-level = Milyen jól játsszon?
together-rename = Név módosítása
together-save = Mentés
together-make-host = Legyen ő a házigazda
together-remove = Eltávolítás az asztaltól
together-remove-text = { $name } feláll az asztaltól. A meghívóval újra csatlakozhat.
together-leave = Kiszállok a játszmából
together-leave-text = { $name } helyett egy robot játszik tovább. Bármikor visszajöhetsz, és újra átveheted a helyed.
together-stand-in = Ugorjon be egy robot
together-no-program = Én játszom itt, nem program
together-take-back = Visszaveszem a helyem
together-carry = Átvitel másik eszközre
together-seat-link-title = Titkos link: { $name }
together-seat-link-text = Olvasd be a másik eszközzel, vagy nyisd meg ott a linket. A játék ugyanazon a helyen, ugyanazokkal a lapokkal folytatódik.
together-seat-link-secret = Tartsd titokban: akinél ez a link van, látja a lapokat, és játszhat is velük.
together-seat-link = Titkos link
together-seat-qr = A titkos link QR-kódja
together-drop = Hely törlése erről az eszközről
together-drop-text = Csak akkor tedd, ha a hely már nyitva van a másik eszközön. A link nélkül csak a házigazda tud visszaengedni.
together-reissue = Új link elveszett telefon helyett
together-reissue-text = { $name } új titkos linket kap, a régi pedig nem működik tovább. Ezt mindenki látja az asztalnál.
together-reissue-yes = Új link készítése
together-seat-lost-title = Itt nincs helyed
together-lost-replaced = A házigazda új linket készített ehhez a helyhez, ezért ez már nem működik. Ha a hely a tiéd, kérd el az újat.
together-lost-removed = Ez a hely már nincs meg az asztalnál.
together-lost-unknown = Ez a link egyik helyet sem nyitja ennél az asztalnál. Lehet, hogy hiányzik egy része.
together-to-table = Tovább az asztalhoz

## During the game

together-pause = Szünet
together-resume = Folytatás
together-paused = A játszma szünetel. Addig vár, ameddig csak szeretnétek.
together-end = Utolsó kör: { $round }.
together-play-on = Mégis végigjátsszuk
together-ending = Ez az utolsó kör.
together-delete = Játszma törlése
together-delete-text = A játszma és a jegyzőkönyve mindenki számára törlődik. Ezt nem lehet visszavonni.
together-delete-yes = Törlés
together-seconds-left = Még { $seconds } másodperc
together-pass = { $name }, te jössz!
together-cards-of = Csak { $name } nézheti meg.
together-undo-asks = Előbb megkérdezzük a többieket.
together-undo-move = { $name } ezt vonja vissza: { $move }.
together-undo-yes = Megkérdezem őket
together-proposal-take-back = { $name } visszavonná a lépését ({ $move }).
together-proposal-take-over = { $name } beszállna { $bot } helyére.
together-undecided = Még nem válaszolt: { $names }
together-agree = Rendben
together-disagree = Nem
together-show-cards = Mutasd a lapjaimat
together-cards-hidden = Minden lap rejtve van. Bárki odanézhet.
together-rematch-ready = Vár a visszavágó.
together-rematch-join = Beszállok a visszavágóba
together-offline = Nincs kapcsolat. A játszmád megvan, és magától folytatódik, amint visszajön a kapcsolat.
together-online = Újra van kapcsolat.
together-gone-title = Nincs ilyen asztal
together-gone = Nincs asztal ezzel a kóddal. Lehet, hogy elírás van a kódban, vagy a játszmát törölték.
together-forget = Törlés a listámról

## News

together-news-joined = { $name } csatlakozott.
together-news-left = { $name } felállt az asztaltól.
together-news-away = { $name } most nincs itt.
together-news-here = { $name } újra itt van.
together-news-host = Mostantól { $name } a házigazda.
together-news-new-link = { $name } új linket kapott a házigazdától. A régi már nem működik.
together-news-stand-in = { $name } helyett egy robot játszik.
together-news-back = { $name } újra játszik.
together-news-late = Lejárt az idő, ezért { $name } helyett egy robot lépett.
together-news-took-over = { $bot } helyett mostantól { $name } játszik.
together-news-taken-back = { $name } visszavonta a lépését.
together-news-move-stands = { $name } lépése marad.
together-news-hints = { $name } mostantól kérhet tippet.
together-news-no-hints = { $name } mostantól tippek nélkül játszik.
together-news-resumed = A játszma folytatódik.
together-news-not-ending = Mégis lejátsszuk az összes kört.

## Reactions

together-react = Üzenj valamit
together-says = { $name }: { $words }
together-reaction-hello = Sziasztok!
together-reaction-well-played = Szép volt!
together-reaction-wow = Hűha!
together-reaction-oops = Hoppá!
together-reaction-laugh = Haha!
together-reaction-thanks = Köszi!

## The TV

together-tv = Az asztal a tévén
together-tv-text = A nagy képernyőn az ütés, a hívások és a pontok látszanak, a kézben tartott lapok soha. Azok a telefonokon maradnak.
together-tv-type = Nyisd meg ezt a címet a tévé böngészőjében:
together-tv-link = Link a tévéhez
together-tv-here = Megnyitás itt, új lapon
together-tv-title = Gyere, játssz velünk!
together-free-seat = Te?
