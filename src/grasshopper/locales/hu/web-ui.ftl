## Every page

ui-app-name = Grasshopper
ui-page-title = { $title } · Grasshopper
ui-credit = A Nullern kártyajáték nem hivatalos változata. Ötlet: Lena Kappler. Az eredeti illusztrációja: Johann Rüttinger. Szerkesztő: Kathi Kappler. Kiadta a Drei Hasen in der Abendsonne, 2013.
ui-back = Vissza
ui-close = Bezárás
ui-cancel = Mégse
ui-home = Kezdőlap
ui-try-again = Próbáld újra
ui-not-found-title = Itt nincs semmi
ui-not-found = Ez az oldal elugrált, vagy hiányos a link.
ui-load-failed-title = Nincs kapcsolat
ui-load-failed = Nem sikerült betölteni. Ellenőrizd a kapcsolatot, és próbáld újra.

## Settings

ui-settings = Beállítások
ui-language = Nyelv
ui-language-auto = A böngésző nyelve
ui-theme = Megjelenés
ui-theme-auto = Automatikus
ui-theme-light = Nappal
ui-theme-dark = Éjjel
ui-speed = A játék tempója
ui-speed-slow = Kényelmes
ui-speed-normal = Normál
ui-speed-fast = Gyors
ui-sound = Hang
ui-vibration = Rezgés, ha én jövök
ui-large-cards = Nagy lapok
ui-lift-first = Az első érintés csak kiemeli a lapot
ui-reduce-motion = Kevesebb mozgás
ui-shortcuts = Egygombos gyorsbillentyűk

## Keyboard

ui-keys = Gyorsbillentyűk
ui-key-tab = A következő gombra lép
ui-key-enter = Megnyomja

## Cards

ui-colour-red = Piros
ui-colour-yellow = Sárga
ui-colour-green = Zöld
ui-colour-blue = Kék
ui-card-red = piros { $number }
ui-card-yellow = sárga { $number }
ui-card-green = zöld { $number }
ui-card-blue = kék { $number }
ui-card-hidden = egy lefordított lap
ui-card-trump = { $card }, adu

## Scores

ui-round = Kör
ui-blind-round = Vak kör
ui-player = Játékos
ui-points = Pont
ui-grasshoppers = Szöcskék
ui-total = Összesen
ui-point-count =
    { $count ->
        [one] { $shown } pont
       *[other] { $shown } pont
    }
ui-bid-and-tricks = hívás: { $bid }, ütés: { $tricks }
ui-bid = Hívás
ui-tricks-taken = Elvitt ütés
ui-sheet = Pontozólap
ui-sheet-legend = Majd a pontok.
ui-sheet-legend-mark = Az utánuk álló mínusz egy szöcske.
ui-sheet-kept = hívás: { $bid }, ütés: { $tricks }, pont: { $points }
ui-sheet-missed = hívás: { $bid }, ütés: { $tricks }, pont: { $points }, és egy szöcske
ui-sheet-correct = { $round }. kör javítása, { $name }:
ui-left-early = kiszállt
ui-not-there = nem ült az asztalnál
ui-podium = Dobogó
ui-chart = Az állás körről körre
ui-winners =
    { $count ->
        [one] { $names } nyert!
       *[other] Holtversenyben nyert: { $names }!
    }
ui-you-win = Nyertél!
ui-own-place = { $name }: { $place }. hely, { $points }

## Setting up a game

ui-length = Hossz
ui-length-value =
    { house-rounds }, { $cards ->
        [one] egy-egy lap
       *[other] legfeljebb { $cards } lap
    }, kb. { $minutes } perc
ui-lead = Ki kezd?
ui-lead-choice-bidder = Aki a legtöbbet hívta
ui-lead-choice-winner = Aki az ütést vitte
ui-lead-about-bidder = Mint a szabályfüzetben: minden ütést az kezd, aki a legtöbbet hívta.
ui-lead-about-winner = Először az kezd, aki a legtöbbet hívta. Utána mindig az, aki az előző ütést vitte.
ui-lead-bidder = Mindig a legtöbbet hívó kezd
ui-lead-winner = Az kezd, aki az ütést vitte
ui-level-random = Véletlen
ui-level-zero = Mindig nulla
ui-level-beginner = Kezdő
ui-level-casual = Haladó
ui-level-expert = Mester
ui-level-champion = Bajnok
