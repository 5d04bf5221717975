## A club and its members

club-title = Klub
club-about = A klub a családod vagy a baráti köröd: minden telefonon ugyanaz a krónika, és egy játszma akár egy hétig is tarthat. Nem kell hozzá fiók vagy jelszó.
club-keep = Maradjon együtt a társaság
club-keep-about = Közös krónika mindenki telefonján
club-found = Klub alapítása
club-found-another = Másik klub alapítása
club-name = A klub neve
club-name-example = Vasárnap a nagyinál
club-name-missing = Adj nevet a klubnak!
club-code-too = Egy klub kódja vagy linkje is jó ide.
club-invited = Meghívtak ebbe a klubba. Ki vagy?
club-i-am = { $name } vagyok
club-join = Belépek a klubba
club-already-member = Már tag vagy? A másik eszközödön koppints a nevedre a Tagok között, vagy kérj új linket a szervezőtől.
club-tab-play = Játék
club-tab-history = Krónika
club-tab-members = Tagok
club-last-copy = Így láttad a klubot legutóbb.
club-invite = Hívj meg valakit
club-invite-about = Akinél megvan ez a link vagy kód, az beléphet.
club-invite-link = A meghívó linkje
club-private-link = A személyes link
club-qr = A link QR-kódként
club-or-type = Vagy nyisd meg ezt: { $address }, válaszd a „Belépés kóddal” gombot, és írd be:
club-organiser = Szervező
club-here = Ezen az eszközön
club-no-device = Még nincs eszköze
club-add-here = Új tag ezen az eszközön
club-add-here-about = Gyereknek, vagy annak, akinek nincs telefonja. Amikor ő jön, átadod neki ezt az eszközt.
club-export = Minden letöltése
club-rename = A klub átnevezése
club-renew = Új meghívó
club-renew-about = A régi link és kód többé nem működik. Aki már belépett, marad.
club-delete = A klub törlése
club-delete-about = { $name } a teljes krónikájával együtt végleg eltűnik, mindenkinél. Előtte mindent letölthetsz.
club-device = Másik eszköz hozzáadása
club-device-about = Aki ezt megnyitja, az { $name } lesz a klubban. Egyszer használható, { $minutes } percen belül.
club-link = Elveszett link pótlása
club-link-warning = { $name } új linket kap, minden játszmájával és helyével. A mostani eszközei elveszítik a hozzáférést.
club-link-about = Ezt csak { $name } kapja meg. Akinél megvan, látja a lapjait, és játszhat helyette.
club-promote = Legyen szervező
club-demote = Ne legyen szervező
club-merge = Összevonás másik taggal
club-merge-with = { $name } ugyanaz, mint
club-merge-about = { $name } játszmáit ezentúl { $other } kapja. Ezt nem lehet visszavonni.
club-drop = Levétel erről az eszközről
club-drop-warning = { $name } a klub tagja marad. Másik eszköz nélkül csak új linkkel vagy mentőlinkkel jut vissza.
club-remove = Eltávolítás a klubból
club-remove-warning = { $name } azonnal elveszíti a klubot és a helyét minden asztalánál.
club-shut = Ez az eszköz már nem tudja megnyitni
club-lost-replaced = Ennek az eszköznek a linkjét lecserélték, vagy a tagot eltávolították. A szervező adhat új linket.
club-lost-deleted = Ez a klub már nincs a szerveren.
club-lost-unknown = Ez az eszköz nem tartozik a klubhoz. Kérj meghívót, vagy ha tag vagy, új linket.
club-forget = A klub elfelejtése
club-recovery = Mentőlink
club-recovery-about = Ha minden eszköz elfelejti a klubot ({ $club }), { $name } ezzel a linkkel jut vissza szervezőként. Őrizd máshol, és ne mutasd meg senkinek.
club-recovery-type = Ezek a betűk a „Belépés kóddal” alatt akkor is működnek, ha a szerver címe megváltozik:
club-recovery-kept = Biztos helyre tettem
club-recovery-later = Később
club-recovery-due = Mentsd el vagy nyomtasd ki, hogy mindig visszajuss.
club-recovery-make = Mentőlink készítése
club-recovery-replaces = A korábbit nem lehet újra megmutatni. Addig működik, amíg újat nem készítesz.
club-recovery-first = { $name } szervező, és végleg kizárhatja magát. Előbb tegyél egy mentőlinket biztos helyre.
club-recovery-helps = A mentőlink továbbra is működik. Ha nem találod a tiédet, előbb készíts egyet.
club-recovery-have = Ha te vagy a szervező, kódként írd be vagy illeszd be a mentőlinkedet.
club-remove-renews = A meghívó megújul, így a régi linkje és kódja többé nem működik. A játszmái megmaradnak, és később visszaveheted.
club-removed = Korábbi tagok
club-let-back = Visszavétel
club-let-back-about = { $name } újra tag lesz, minden játszmájával, és új linket kap.
club-load = Klubfájl betöltése
club-load-about = Ki vagy? Te leszel a szervező, a többiek pedig kiválasztják a nevüket, amikor meghívod őket.
club-load-other = Ez nem egy klub „Minden letöltése” gombjával mentett, ép fájl.
club-uncredited = Ez a játszma nem számít annak, aki helyett többnyire robot döntött: { $names }.

## Playing

club-due = Klubjaid és lépéseid
club-your-turn = Te jössz
club-tables = Az asztalon
club-no-tables = Most nem folyik játszma.
club-new-game = Új játszma
club-who-plays = Ki játszik?
club-bots = Robotok
club-two-to-seven = Egy játszmához 2–7 játékos kell, köztük legalább egy tag.

## The history

club-standings = Tabella
club-no-games = A klub asztalainál játszott játszmák maguktól beszámítanak.
club-no-daily = Itt jelenik majd meg mindenki eredménye.
club-earlier-games = Korábbi játszmák
club-figures = Átlag: { $average }. Pontos hívás: { $exact } / { $rounds }. Szöcskék: { $grasshoppers }.
club-duel-against = Ellenfél
club-duel-won = Előtte
club-duel-drawn = Egyenlő
club-duel-lost = Mögötte
club-corrected = javítva
club-corrected-by = Javította: { $name }. A korábbi összegek: { $totals }.
club-remove-game = Törlés a krónikából
club-remove-game-about = Ez a játszma többé senkinek sem számít.
club-put-back = Visszateszem
club-taken-out-games = Kivett játszmák
club-add-to = Hozzáadás ide: { $club }
club-add-games = Játszmák hozzáadása
club-add-games-about = A pontozóból, más asztalokról és fájlokból jövő játszmák egyszer számítanak, akárhányszor adod hozzá őket. Az új névből tag lesz.
club-add-files = Pontozólapok vagy játszmafájlok
club-add-all = Az összes hozzáadása
club-file-too-large = { $name } nagyobb 1 MB-nál, ez túl sok egy pontozólaphoz.
club-game-counts = Ez a játszma beszámít.
club-game-looks-like = A klubban van egy ehhez hasonló játszma. Mondd meg, ugyanaz-e.
club-game-differs = Ezt a játszmát egy másik eszközön is módosították. Válaszd ki, melyik változat a jó.
club-game-taken-out = Ezt a játszmát kivették a klubból, ott nem számít.
club-game-waits = Ezen az eszközön vár, amíg elérhető lesz a szerver.
club-waiting-count = még nincs hozzáadva: { $count }
club-withdraw = Levétel a listáról

## Slow games

slow-pace = Tempó
slow-pace-live = Egy ültő helyben
slow-pace-slow = Több napon át
slow-about = Mindenki akkor lép, amikor ráér, a kezdőlap pedig mutatja, hol jössz te. A rövid játszma a legjobb.
slow-length = { $rounds } kör, nagyjából { $days } nap, ha egy lépés { $hours } óráig tart
slow-since = Amióta itt jártál
slow-earlier-rounds = A korábbi körök a pontozólapon vannak.
slow-next = Egy másik játszmában te jössz
slow-nothing-due = Most nincs teendőd. Nézz vissza később!
slow-waited = { $name } következik, eddig { $time } telt el.

## Notifications

push-switch = Szólj, ha én jövök
push-failed = Ez a böngésző nem tudott feliratkozni az értesítésekre. Próbáld újra később!
push-not-http = Az értesítésekhez https-cím kell, ennek a szervernek pedig csak http-címe van.
push-not-iphone = Az iPhone és az iPad csak a Főképernyőről értesít: válaszd a Megosztás, majd a Főképernyőhöz adás pontot, és vedd fel az appot másik eszközként.
push-not-browser = Ez a böngésző nem tud szólni, ha te jössz.
push-not-server = Ez a szerver nem küld értesítést, ha te jössz. A gazdája telepítheti ezt.
push-not-denied = Ha értesülnél arról, hogy te jössz, engedélyezd az oldal értesítéseit a böngésző beállításaiban.

## A club evening

evening-title = Klubest
evening-list = Klubestek
evening-new = Klubest rendezése
evening-about = Minden asztal ugyanazokat a lapokat kapja, így a szerencse kiegyenlítődik, és minden játszmára új az ültetés. Neked nem kell játszanod.
evening-who = Ki jött el?
evening-table-size = Játékosok asztalonként
evening-seating = Asztalok: { $tables }. Robotok az üres helyeken: { $bots }.
evening-four-to-sixty = Egy klubesthez 4–60 ember kell.
evening-begin = Kezdődjön az est
evening-running = Most zajlik
evening-over = Vége az estnek
evening-call-off = Az est lefújása
evening-call-off-about = A befejezett játszmák a krónikában maradnak. A még tartók most véget érnek, és senkinek sem számítanak.
evening-called-off = Az estet lefújták
evening-no-game = Nincs tabella, mert egy játszma sem számított.
evening-left = elment
evening-game-of = { $game }. játszma (összesen { $games })
evening-table = { $number }. asztal
evening-table-done = Kész
evening-no-standings = A tabella akkor jelenik meg, ha az első játszma minden asztalnál véget ért.
evening-scoring = A pontszámod azt mutatja, mennyivel voltál jobb azok átlagánál, akik ugyanezeket a lapokat kapták.
evening-still-playing = Még { $count } asztal játszik
evening-next-table = A következő asztalodhoz
evening-projector = Kivetítés
evening-projector-about = Ez a link az asztalokat és a tabellát mutatja. Lapot nem mutat, és semmit sem tud módosítani.
evening-projector-link = A kivetítő linkje
evening-projector-here = Megnyitás ezen az eszközön
evening-change = Játékosok és játszmák módosítása
evening-change-about = A későn érkezők a következő játszmától játszanak. Aki elmegy, annak a helyén robot folytatja.
evening-move-on = Továbblendítés
evening-move-on-about = Egy robot játszik, amíg a játékos vissza nem veszi a helyét. Ha többnyire a robot dönt, a játszma nem számít a játékosnak.
evening-stand-in = { $name } helyett ugorjon be egy robot
evening-stand-in-all = Robotok fejezzék be a játszmát
