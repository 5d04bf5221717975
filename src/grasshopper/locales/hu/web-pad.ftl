## The pad's first page

pad-title = Pontozó
pad-intro = Ti igazi kártyával játszotok, én meg számolok.
pad-new-game = Új játszma
pad-go-on = Folytatás
pad-earlier = Korábbi játszmák
pad-show-more = Továbbiak
pad-companies = Korábbi társaságok
pad-other-company = Más társaság
pad-names = Játékosok
pad-names-order = az óramutató járása szerint
pad-name-of = { $number }. játékos
pad-name-twice = { $name } már szerepel. Adj mindenkinek más nevet.
pad-add-player = Még egy játékos
pad-remove-player = { $number }. játékos törlése
pad-youngest = A legfiatalabb oszt először
pad-start = Kezdjük
pad-install = Telepítés alkalmazásként
pad-working = Egy pillanat…

## A round

pad-round-of = { $round }. kör / { $count }
pad-deal = Fejenként { $count } lap
pad-blind = Vak kör!
pad-blind-how = Egy-egy lap, senki sem nézi meg.
pad-deals = { $name } oszt
pad-leads = { $name } kezd
pad-leads-first = Először { $name } kezd
pad-bids-so-far = eddig { $sum }/{ $size }
pad-bids-over = { $count } többlet
pad-bids-under = { $count } hiányzik
pad-bids-even = pont kijön
pad-column-bid = Hívás
pad-column-tricks = Ütés
pad-column-points = Pont
pad-column-total = Össz.
pad-cell-bids = { $name }, hívás:
pad-cell-tricks = { $name }, ütés:
pad-ahead = vezet
pad-ask-bids = { $name }, mennyit hívsz?
pad-ask-tricks = { $name }, hány ütés?
pad-ask-taker = Ki viszi? ({ $number }/{ $size }. ütés)
pad-mark-tricks = Ütésenként
pad-tricks-add-up = Az ütések kijönnek.
pad-tricks-do-not-add-up = Számoljátok újra!
pad-tricks-mismatch = Az ütések összege { $sum }, pedig { $size } kellene. Koppints a hibás cellára.
pad-accept = Következő kör
pad-accept-last = Irány a dobogó
pad-undo = Visszavonás
pad-undone = Visszavonva: { $what }
pad-redo = Újra
pad-redone = Újra érvényes: { $what }
pad-step-accept = { $round }. kör lezárása
pad-step-correction = { $round }. kör javítása
pad-key-digits = A szám beírása; ütésenként jelölve egy ütés az ennyiedik sor játékosának
pad-key-ten = 10 beírása
pad-key-totals = Az állás felolvastatása a képernyőolvasóval
pad-key-sheet = A pontozólap megnyitása vagy bezárása

## A game

pad-sheet-help = Javításhoz koppints egy cellára.
pad-correct = { $round }. kör javítása
pad-corrected = { $round }. kör kijavítva.
pad-save = Mentés
pad-more = Egyéb
pad-this-game = Ez a játszma
pad-edit = Nevek, szabályok, dátum
pad-seating = Ki hol ül
pad-seating-help = Az óramutató járása szerint. A pontjait mindenki megtartja.
pad-seating-from = Beszállni és kiszállni innentől lehet: { $round }. kör. Aki kiszáll, nem nyerhet.
pad-seating-count = { $round }. kör: az asztalnál { $lowest }–{ $highest } játékosnak kell ülnie.
pad-seating-took-tricks = { $round }. kör: { $name } ütést vitt. Előbb javítsd azt a kört.
pad-seating-mend = Korábbi körök javítása
pad-first-round = Első kör
pad-last-round = Utolsó kör
pad-added-bid = { $round }. kör: hívás, elvitt ütés nélkül
pad-leaves = Kiszáll
pad-stays = Marad
pad-remove = Törlés
pad-move-up = { $name } feljebb
pad-move-down = { $name } lejjebb
pad-starts-on = Kezdőpont
pad-share = Megosztás linkként
pad-share-help = Az egész játszma benne van a linkben. Aki megnyitja, hozzáadhatja a szezonjához.
pad-share-local = Ez a cím csak ezen a gépen működik. Máshol a link #-tól kezdődő részét az ottani pontozó címe után írd.
pad-shared-add = Hozzáadás a szezonomhoz
pad-shared-damaged = Ez a link csonka, vagy egy újabb Grasshopperből való. Kérd el újra.
pad-length-misfit = A már beírt körök nem illenek ezekhez az osztásokhoz.
pad-print = Nyomtatás
pad-export = CSV mentése
pad-end-now = Befejezés most
pad-resume = Mégis folytatjuk
pad-delete = Játszma törlése
pad-delete-question = A játszma eltűnik ebből a böngészőből és a szezonból. Ez nem vonható vissza.
pad-delete-yes = Törlés
pad-final-score = Végeredmény
pad-ended-early = { $count } kör után ért véget.
pad-again = Még egyet
pad-game-gone = Ez a játszma nincs meg ebben a böngészőben.
pad-changed-elsewhere = A játszma egy másik fülön megváltozott. Nézd meg, aztán koppints újra.
pad-cannot-store = Ez a böngésző nem hajlandó elmenteni a játszmát. Hagyd nyitva az oldalt, és bezárás előtt mentsd a pontozólapot az „Egyéb” menüben.
pad-no-room = Ez a böngésző nem hajlandó többet tárolni.

## Paper

pad-paper = Üres pontozólap
pad-paper-preview = A pontozólap, ahogy nyomtatásban kinéz
pad-paper-date = Dátum
pad-paper-cards = Lapok
pad-paper-scoring = Nullát hívsz, és nem ütsz: { $zero }. Pontos hívás: { $kept }. Különben: { $missed }.
pad-paper-grasshopper = Ezt mínuszjel jelöli (2-), és a végén { $cost } pontba kerül.
pad-length-of = { house-rounds }, legfeljebb { $count } lap

## Files

pad-files = Import és mentés
pad-import = Játszmák importálása
pad-import-help = Pontozólapok CSV- vagy Excel-fájlból (.xlsx), vagy játszmafájlok.
pad-import-help-csv = CSV-ként mentett pontozólapok, vagy játszmafájlok.
pad-import-choose = Fájlok kiválasztása
pad-import-open = Játszma megnyitása
pad-import-is-backup = Ez biztonsági mentés: használd lent a „Mentés betöltése” gombot.
pad-import-example = Például a név a hívás és az ütés fölött. Játékosonként egy oszlop is jó, pontokkal (20, 11, 2-) vagy hívás/ütés alakban (1/2).
pad-import-template = Sablon mentése
pad-import-bid-first = A hívás áll elöl
pad-import-tricks-first = Az ütés áll elöl
pad-import-ignore-points = Számoljunk a hívások és az ütések alapján
pad-import-which-day = { $names }: melyik nap volt?
pad-copy-differs = Ezt a játszmát két helyen is módosították. Melyik változat a jó?
pad-copy-alike = Két játszma ugyanannak az estének látszik. Amíg nem döntesz, csak az egyik számít.
pad-copy-here = Most ez számít
pad-copy-other = A másik
pad-copy-keep = Maradjon, amelyik számít
pad-copy-replace = Legyen a másik
pad-copy-keep-both = Ez két játszma
pad-copy-kept = A játszma marad, ahogy volt.
pad-copy-replaced = A másik példány lépett a helyére.
pad-copy-both = Mindkét játszma megmarad.
pad-copy-deleted = Ezt a játszmát az egyik helyen törölték, a másikon módosították. Amíg nem döntesz, törölve marad.
pad-copy-stay-deleted = Maradjon törölve
pad-copy-stays-deleted = A játszma törölve marad.
pad-was-deleted = Ezt a játszmát törölték, és úgy is marad, hacsak nem kéred.
pad-bring-back = Visszahozom
pad-brought-back = A játszma újra megvan.
pad-copy-too-late = A játszma azóta megváltozott, ezért ez nem vonható vissza.
pad-copy-more = További kérdések: { $count }
pad-answer-first = A játszma akkor módosítható újra, ha megmondtad, melyik változat a jó.
pad-differs-cell = { $round }. kör, { $name }
pad-differs-present = Az asztalnál
pad-differs-rounds = Lejátszott körök
pad-differs-ended = Korábban ért véget
pad-differs-lead = Ki kezd
pad-differs-lead-bidder = a legtöbbet hívó
pad-differs-lead-winner = aki ütött
pad-games-added =
    { $count ->
        [0] Nincs új játszma: ez mind megvolt már.
       *[other] { $count } játszma hozzáadva.
    }
pad-games-updated = { $count } játszma módosult vagy törlődött, ahogy máshol is.
pad-games-older = { $count } játszma itt újabb, ezért nem változik.
pad-nothing-changed = Semmi sem változott.
pad-move = Biztonsági mentés
pad-move-help = A játszmáid csak ebben a böngészőben vannak meg. Mentsd mindet egy fájlba, hogy megőrizd, vagy betöltsd egy másik eszközön. Egy játszma sem számít kétszer.
pad-move-private = A fájlban az asztaloknál elfoglalt helyeid is benne vannak, ezért maradjon a családban.
pad-save-all = Minden mentése
pad-load-all = Mentés betöltése
pad-load-not-ours = Ez a fájl nem a „Minden mentése” gombbal készült.
pad-load-newer = Ez a fájl egy újabb Grasshopperből származik. Előbb frissíts.
pad-load-damaged = Ez a fájl sérült.

## The season

pad-season = Szezon
pad-season-empty = Még egy játszma sem ért véget. A pontozón vezetett és a képernyőn játszott játszmák is ide számítanak.
pad-season-company = Társaság
pad-season-bots = A robotok is számítsanak
pad-season-per-round = { $points }/kör
pad-season-chart = Az értékszám alakulása
pad-season-rating-help = Az emberek 1000-ről indulnak, a négy robot értékszáma nem változik. Az erős ellenfelekkel szembeni nagy előny ér a legtöbbet.
pad-season-records = Rekordok
pad-season-left-out = Ami nem számít a szezonba
pad-season-unfinished = Ez a játszma { $count } körből { $round } után megszakad. Akkor számít a szezonba, ha véget ért.
pad-merge = Egy ember, két írásmód?
pad-merge-spelling = Ez a név
pad-merge-name = ugyanaz, mint
pad-merge-go = Összevonás
pad-merged = { $spelling } ugyanaz, mint { $name }.
pad-unmerge = Szétválasztás
pad-rename = Átnevezés
pad-rename-whom = Eddigi név
pad-rename-to = Új név
pad-renamed = { $former } új neve: { $name }.
pad-forget-name = „{ $former }” elfelejtése
