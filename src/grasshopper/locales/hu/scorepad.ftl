## A score sheet's file

sheet-other-format = Ez se nem CSV, se nem .xlsx munkafüzet. Mentsd el CSV-ként, és próbáld újra.
sheet-is-json = Ez játszmafájlnak tűnik, nem pontozólapnak. Próbáld így: grasshopper replay FILE
sheet-damaged = A munkafüzet sérült, nem nyitható meg.
sheet-unpacks-too-large = A munkafüzet kicsomagolva nagyobb a megengedett { $limit } bájtnál.
sheet-too-many-cells = A munkafüzet több cellára terjed ki a megengedettnél ({ $limit }).
sheet-too-long = A lapon több sor van a megengedettnél ({ $limit }).
sheet-too-wide = A lapon több oszlop van a megengedettnél ({ $limit }).
sheet-wrong-encoding = A fájl nem olvasható ezzel a kódolással: „{ $encoding }”.
sheet-unknown-encoding = A fájl kódolása se nem Unicode, se nem Windows-1250 vagy 1252. Mentsd a lapot „CSV UTF-8” formában, vagy add meg a kódolását.
sheet-unclear-encoding = Ez lehet „{ $west }” (Windows-1252) vagy „{ $central }” (Windows-1250) is. Melyik a helyes?
sheet-with-flags = { $cause } Így adhatod meg: { $flags }
sheet-newer = { $row }. sor: ezt a lapot egy újabb Grasshopper írta. Előbb frissíts.
sheet-table-left-out = Egy táblázat nem játszma, ezért kimarad. { $cause }
sheet-open-quote = { $row }. sor: egy idézőjel nincs lezárva, vagy egy cella túl hosszú.
sheet-in-tab = „{ $tab }” munkalap: { $cause }
sheet-in-row = { $row }. sor: { $cause }
sheet-choose-game =
    { $count ->
        [one] A fájlban csak egy játszma van.
       *[other] A fájlban { $count } játszma van. Válassz egyet (--game 1–{ $count }), vagy összesítsd őket: grasshopper season FILE
    }

## Its header

sheet-no-header = Nincs fejléc. A játékosok neve álljon a pontjaik, vagy a „hívás” és az „ütés” fölött; vagy legyenek ezek az oszlopok: kör, játékos, hívás, ütés.
sheet-no-names = { $row }. sor: e fejlécek fölül hiányzik a játékosok neve.
sheet-unknown-headings = { $row }. sor: ezekből nem derül ki, melyik a hívás és melyik az ütés: „{ $found }”. Minden név alá ezt írd: „hívás” és „ütés”.
sheet-no-rounds = A lapnak van fejléce, de nincs alatta kör.
sheet-column-missing = { $row }. sor: a fejlécből hiányzik ez az oszlop: „{ $column }”. Ezek kellenek: kör, játékos, hívás, ütés; vagy kör, majd játékosonként „Anna hívás” és „Anna ütés”.
sheet-column-twice = { $row }. sor: ez az oszlop kétszer szerepel: „{ $column }”.
sheet-column-alone = { $row }. sor: „{ $found }” – ennek az oszlopnak hiányzik az azonos nevű párja („{ $column }”).
sheet-column-unread = { $row }. sor: a(z) { $column }. oszlopban („{ $found }”) pontok állnak, de a fejléce más, mint a többi játékosé. Írd át olyanra, vagy töröld az oszlopot.
sheet-player-columns-twice = { $row }. sor: { $player } oszlopai kétszer szerepelnek. Két játékosnak két különböző név kell.

## Its rows

sheet-row-too-long = { $row }. sor: { $found } cella van benne, a fejlécben pedig csak { $columns }. Nincs benne fölösleges elválasztó, például vesszők között 2,0?
sheet-unsaved-formula = { $row }. sor: ennek a képletnek nincs mentett értéke: { $found }. Nyisd meg a munkafüzetet táblázatkezelőben, és mentsd el újra.
sheet-lost-name = { $row }. sor: „{ $found }” – ennyit hagyott egy program a névből. Írd be újra a nevet.
sheet-no-round = { $row }. sor: hiányzik a kör száma.
sheet-not-a-round = { $row }. sor: „{ $found }” nem egy kör száma.
sheet-round-range = { $row }. sor: nincs { $round }. kör; ennek a játszmának a körei: 1–{ $limit }.
sheet-round-missing = { $row }. sor: egy kör ({ $round }.) hiányzik vagy üres, pedig egy későbbi ki van töltve.
sheet-round-twice = { $row }. sor: ez a kör ({ $round }.) kétszer szerepel, először itt: { $first }. sor. Ha itt új játszma kezdődik, különböztesd meg őket egy „játszma” oszlopban.
sheet-no-player = { $row }. sor: hiányzik a játékos neve.
sheet-player-twice = { $row }. sor, { $round }. kör: { $player } kétszer szerepel, először itt: { $first }. sor.
sheet-player-missing = { $row }. sor: { $player } hiányzik innen: { $round }. kör, pedig előtte és utána is játszik. Senki körei között nem lehet hézag; ha nullát jelent, írj 0-t.
sheet-came-late = { $player } később szállt be: { $round }. kör.
sheet-left-early = { $player } kiszállt (utoljára: { $round }. kör), ezért nem nyerhet.
sheet-start-range = { $row }. sor: { $player } kezdőpontja -{ $limit } és { $limit } közötti egész szám legyen, ne „{ $found }”.
sheet-start-unclear = { $row }. sor: { $player } kétszer kapott kezdőpontot, vagy egy körben sem játszik.
sheet-not-points = { $row }. sor, { $round }. kör, { $player }: „{ $found }” se nem egy kör pontja (20, 11, 2-), se nem hívás és ütés (1/2).
sheet-became-date = { $row }. sor, { $round }. kör, { $player }: a táblázatkezelő dátumot csinált („{ $found }”) egy 1/2 alakú cellából. Formázd szövegként ezeket a cellákat, és írd be újra.
sheet-points-misfit = { $row }. sor, { $round }. kör, { $player }: a pont („{ $found }”) nem illik a híváshoz ({ $bid }).
sheet-points-differ = { $row }. sor, { $round }. kör, { $player }: a hívás és az ütések alapján { $given } jön ki, a lapon pedig { $found } áll.
sheet-total-differs = { $row }. sor, { $player }: a körök összege { $after }, a szöcskék levonása előtt { $before }, a lapon pedig { $found } áll.
sheet-other-deals = { $row }. sor: ebben a játszmában { $found } lapot osztottak, nem a szabálykönyv szerint. Írd ezeket a számokat egy „lapok” oszlopba, vagy add meg őket házi szabályként.
sheet-points-no-sum = { $row }. sor, { $round }. kör: e szabályok szerint a pontok nem illenek olyan ütésekhez, amelyek összege a lapok száma ({ $size }).
sheet-points-impossible = { $row }. sor, { $round }. kör, { $player }: e szabályok szerint { $size } lapos körben nem jöhet ki „{ $found }”.
sheet-points-unclear = { $row }. sor, { $round }. kör, { $player }: e szabályok szerint „{ $found }” többféle hívásból és ütésből is kijöhet. Írd fel mindkettőt, például így: 1/2.
sheet-bid-needed = { $row }. sor, { $round }. kör, { $player }: ez a pontozás a hívástól való eltérést számolja, de a hívás nincs felírva.
sheet-bids-add-up = { $row }. sor, { $round }. kör: a hívások összege a lapok száma ({ $size }), ezt pedig ezek a szabályok tiltják.
sheet-bad-rules = house_rules oszlop: { $cause }.
sheet-rules-differ = { $row }. sor: a house_rules oszlopban itt más áll, mint egy korábbi sorban.
sheet-own-rules = { $row }. sor: ez a lap más szabályokat ad meg, mint a választottak, és a sajátjai érvényesek.
sheet-other-scoring-rulebook = A pontok nem a választott pontozást követik, hanem a szabálykönyvet. { $cause }
sheet-other-scoring-ten-and-two = A pontok nem { $chosen ->
        [rulebook] a szabálykönyvet
       *[other] a választott pontozást
    } követik, hanem ezt: „tíz és kettő, vagy mínusz kettő”. { $cause }
sheet-other-scoring-ten-and-one = A pontok nem { $chosen ->
        [rulebook] a szabálykönyvet
       *[other] a választott pontozást
    } követik, hanem ezt: „tíz, és ütésenként egy”. { $cause }
sheet-net-points = { $row }. sor: itt már le van vonva a szöcske: „{ $found }”. Az egyes körök saját pontjait írd be, például 20, 11 vagy 2-.
sheet-running-totals = { $row }. sor: „{ $found }” halmozott összeg. Az egyes körök saját pontjait írd be, például 20, 11 vagy 2-.
sheet-unclear-order = { $row }. sor: „{ $found }” – a hívás áll elöl, vagy az ütés? Az összegek mindkettővel kijönnek.
sheet-unclear-ten = { $row }. sor: a 10. körben az egyik 20-as tíz hívott és elvitt ütés. Azt írd így: 10/10.
sheet-player-once = { $row }. sor: { $player } csak ebben a körben szerepel, a többiből hiányzik. Nincs elírva a név?
sheet-player-count = { $row }. sor: egy játszmához { $lowest }–{ $highest } játékos kell, ebben pedig { $found } van.
sheet-cell-empty =
    { $row }. sor, { $round }. kör, { $player }: { $what ->
        [bid] a hívás
       *[tricks] az ütések
    } cellája üres. Ha nullát jelent, írd be: 0.
sheet-not-a-number =
    { $row }. sor, { $round }. kör, { $player }: { $what ->
        [bid] a hívás
       *[tricks] az ütések száma
    } egész szám legyen, 0 vagy több, ne „{ $found }”.
sheet-bid-too-high = { $row }. sor, { $round }. kör, { $player }: a hívás ({ $bid }) több a lapok számánál ({ $size }).
sheet-tricks-sum = { $row }. sor, { $round }. kör: az ütések összege { $found }, a lapok száma viszont { $size }.
sheet-tricks-sum-rows = { $row }–{ $last }. sor, { $round }. kör: az ütések összege { $found }, a lapok száma viszont { $size }.
sheet-other-length = { $row }. sor: { $round }. kör: az ütések összege { $found }, ami nem illik egy legfeljebb { $max_hand } lapos játszmához. A pontozólap egy legfeljebb { $fits } laposhoz illik. Így van?
sheet-max-hand-range = { $row }. sor: a max_hand 1 és { $limit } közötti egész szám legyen, ne „{ $found }”.
sheet-max-hand-differs = { $row }. sor: a max_hand itt { $found }, egy korábbi sorban vagy a te megadásod szerint viszont { $other }.
sheet-not-a-date = „{ $found }” nem dátum. Írd év-hónap-nap alakban, például: 2026-12-24.
sheet-unclear-date = Ez a dátum ({ $found }) lehet { $one } vagy { $other } is, ezért kimarad.
sheet-date-left-out = „{ $found }” nem dátum (például 2026-12-24), ezért kimarad.
sheet-round-in-play = { $row }. sor, { $round }. kör: még nincsenek ütések, ezért ez a kör nem számít.
sheet-player-absent = { $row }. sor: { $player } neve mellett nem áll semmi, ezért kimarad a játszmából.

## The season

season-in-file = { $path }: { $cause }
season-stops-short = Ez { $count } körből { $round } után megszakad, ezért nem számít. Ha a játszma ott ért véget, adj a laphoz egy ended_early oszlopot „yes” értékkel.
season-one-person-twice = { $one } és { $other } ugyanabban a játszmában játszott, ezért nem lehetnek egy személy.
season-unknown-merge = A --merge alakja ÍRÁSMÓD=NÉV, ahol az írásmód egy név ezekből a játszmákból; ez nem jó: „{ $found }”.
season-impossible-round = { $game }. játszma, { $round }. kör: a hívások és az ütések nem illenek a játékosok vagy a lapok számához.
season-no-games = Még egy játszma sem ért véget.
season-copies-differ = Egy játszma példányai eltérnek. A leghosszabb számít, azok közül az utoljára megadott ({ $game }).
season-likely-copies = Két játszma ugyanannak tűnik, és mindkettő számít: { $one }, illetve { $other }. Ha ugyanaz, hagyd ki az egyik fájlt.
season-bots-left-out = A robotok kimaradnak. Így számítanak ők is: --bots.
season-left-out-doubled = { $count } ismétlődő játszma kimaradt.
season-left-out-practice = { $count } gyakorló játszma kimaradt.
season-left-out-unfinished = { $count } befejezetlen játszma kimaradt.

## The pad and its server

pad-server-busy = A szerver éppen számol. Próbáld újra egy pillanat múlva.
pad-import-practice = Ez gyakorló játszma, azok pedig nem számítanak.
