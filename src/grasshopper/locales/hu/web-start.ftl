## The start page

start-tagline = Mondd meg, hány ütést viszel. A nulla éri a legtöbbet!
start-name = A neved
start-quick = Gyors játszma
start-custom = Egyéni játszma
start-rating = Értékszám
start-daily-note = Legyőzöd a bajnokot?
start-streak = { $count } napos sorozat
start-mistakes = Saját hibáim
start-mistakes-note = { $count } vár rád
start-group-alone = Egyedül, robotok ellen
start-group-together = Barátokkal
start-group-learn = Tanulj és fejlődj
start-group-real = Igazi kártyával
start-door-host = Közös játék
start-door-join = Belépés kóddal
start-door-paste = Belépés linkkel
start-door-challenge = Kihívás megnyitása
start-door-tutorial = Tanulj meg játszani
start-door-rules = Szabályok
start-door-practice = Gyakorlás
start-door-daily = Napi leosztás
start-challenge = Kihívás
start-door-review = Elemzés
start-door-progress = Fejlődöm?
start-door-pad = Pontozó
start-door-season = Szezon

## This browser's games

start-unfinished = Folytasd
start-finished = Befejezett játszmák
start-in-lobby = Kezdésre vár
start-resume = { $round }. kör (összesen { $rounds })
start-waits-turn = Te jössz
start-waits-clock = Te jössz: fogy az idő
start-waits-question = Kérdeznek tőled valamit
start-paused = Szünetel
start-rematch = Vár a visszavágó
start-lost-gone = Már nincs a szerveren
start-lost-refused = Már nem a te helyed
start-lost-damaged = Megsérült a szerveren
start-unreachable = A szerver nem érhető el, a játszmái továbbmehettek.
start-review = A játszma elemzése
start-show-more = Továbbiak
start-forget = A játszma eltávolítása
start-forget-warning = Ez a böngésző elfelejti a játszmát és benne a helyedet, és a szezonba sem számít bele többé. A többieknél megmarad.
start-forget-confirm = Eltávolítás

## A custom game

start-bot = { $number }. robot
start-first-dealer = Ki oszt először? (A legfiatalabb)
start-by-lot = Sorsolás
start-deal = Jöhet az osztás
