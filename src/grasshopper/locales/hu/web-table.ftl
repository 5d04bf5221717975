## Around the table

table-menu = Menü
table-players = Játékosok
table-trick = Az ütés
table-hand = A lapjaid
table-trump = Adu
table-dealer = Osztó
table-leader = Ő kezd
table-best = eddig ez viszi
table-no-bid = még nem hívott
table-points-short = { $points } p.
table-round-number = { $round }. kör
table-sum = Hívás { $sum }, ütés { $tricks }
table-sum-over = { $count } többlet
table-sum-under = { $count } hiányzik
table-sum-even = pont kijön
table-sum-spoken = A hívások összege: { $sum }. Ütések száma ebben a körben: { $tricks }.
table-last-trick = Az előző ütés
table-last-trick-of = { $round }. kör · Adu: { $trump }
table-no-last-trick = Még senki sem vitt ütést.
table-undo = Lépésem visszavonása
table-undo-warning = A játszma ezután gyakorlás lesz, és nem számít.
table-undo-yes = Visszavonom
table-taken-back = A lépés visszavonva.
table-practice = Gyakorlás
table-practice-note = Ez gyakorló játszma volt.

## The status line. $who is "you" when $name is the reader.

table-your-turn = Te jössz!
table-paused = A játszma szünetel
table-blind-intro = Vak kör: senki sem leshet
table-to-guess = Vak kör: tippelj, 0 vagy 1
table-blind-rule = Senki sem nézheti meg a lapját
table-round-over = { $round }. kör: vége
table-deals =
    { $who ->
        [you] Te osztasz
       *[other] { $name } oszt
    }
table-to-bid =
    { $who ->
        [you] Hány ütést viszel?
       *[other] { $name } hív
    }
table-to-lead =
    { $who ->
        [you] Te kezdesz: tegyél ki egy lapot
       *[other] { $name } kezd
    }
table-to-play =
    { $who ->
        [you] Te jössz: tegyél ki egy lapot
       *[other] { $name } következik
    }
table-to-reveal =
    { $who ->
        [you] És a te lapod…
       *[other] { $name } fordít…
    }
table-takes =
    { $who ->
        [you] Te viszed az ütést
       *[other] { $name } viszi az ütést
    }

## Bidding and playing

table-your-bid = A hívásod
table-bid = Hívás: { $bid }
table-suggested = javasolt
table-lifted = Kiemelve: { $card }. Nyomd meg újra, hogy kijátszd.
table-bids-first = Előbb mindenki hív. Utána jönnek a lapok.
table-wait = Még nem te jössz.
table-must-trump = Aduval kezdtek, ezért adut kell tenned. Adu: { $trump }.

## After a round, and after the game

table-outcome-zero = Megvan a nullád!
table-outcome-kept = Telitalálat!
table-outcome-missed = Hoppá, egy szöcske!
table-outcome-off = Hoppá, ez nem jött be!
table-grasshopper = egy szöcske
table-next-round = Következő kör
table-to-podium = Ki nyert?
table-game-over = Vége a játszmának
table-rematch = Visszavágó
table-download = Jegyzőkönyv letöltése

## Keyboard and screen reader

table-key-choose = Hívás vagy lap kiválasztása
table-key-switch = Váltás a hívások és a lapjaid között
table-key-number = Választás szám szerint
table-key-hurry = A szünet átugrása
table-ask-hand = A lapjaim felolvasása
table-ask-trick = Az ütés felolvasása
table-ask-bids = A hívások felolvasása
table-ask-score = Az állás felolvasása
table-ask-round = Hányadik kör, mi az adu, ki jön?
table-said-round =
    { $round }. kör (összesen { $rounds }), { $cards ->
        [one] egy lap
       *[other] { $cards } lap
    }. Adu: { $trump }.
table-said-bid =
    { $who ->
        [you] A hívásod: { $bid }.
       *[other] { $name } hívása: { $bid }.
    }
table-said-card =
    { $who ->
        [you] A lapod: { $card }.
       *[other] { $name } lapja: { $card }.
    }
table-said-stand-in =
    { $who ->
        [you] Egy robot lép helyetted: { $move }.
       *[other] { $name } helyett egy robot lép: { $move }.
    }
table-said-hand = A lapjaid: { $cards }.
table-said-no-hand = Nincs lap a kezedben.
table-said-trick = { $cards }. Eddig { $name } viszi.
table-said-no-trick = Nincs lap az asztalon.
