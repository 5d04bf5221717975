## Every page

ui-app-name = Grasshopper
ui-page-title = { $title } · Grasshopper
ui-credit = Un’edizione non ufficiale del gioco di carte Nullern. Idea: Lena Kappler. Illustrazioni dell’originale: Johann Rüttinger. Redazione: Kathi Kappler. Pubblicato da Drei Hasen in der Abendsonne, 2013.
ui-back = Indietro
ui-close = Chiudi
ui-cancel = Annulla
ui-home = Pagina iniziale
ui-try-again = Riprova
ui-not-found-title = Qui non c’è niente
ui-not-found = Questa pagina è saltata via, oppure il link è incompleto.
ui-load-failed-title = Nessuna connessione
ui-load-failed = Caricamento non riuscito. Controlla la connessione e riprova.

## Settings

ui-settings = Impostazioni
ui-language = Lingua
ui-language-auto = Come il browser
ui-theme = Aspetto
ui-theme-auto = Automatico
ui-theme-light = Giorno
ui-theme-dark = Notte
ui-speed = Velocità di gioco
ui-speed-slow = Con calma
ui-speed-normal = Normale
ui-speed-fast = Veloce
ui-sound = Suoni
ui-vibration = Vibra quando tocca a me
ui-large-cards = Carte grandi
ui-lift-first = Il primo tocco solleva soltanto la carta
ui-reduce-motion = Meno animazioni
ui-shortcuts = Scorciatoie a un tasto

## Keyboard

ui-keys = Scorciatoie da tastiera
ui-key-tab = Vai al pulsante successivo
ui-key-enter = Premilo

## Cards

ui-colour-red = Rosso
ui-colour-yellow = Giallo
ui-colour-green = Verde
ui-colour-blue = Blu
ui-card-red = { $number } rosso
ui-card-yellow = { $number } giallo
ui-card-green = { $number } verde
ui-card-blue = { $number } blu
ui-card-hidden = una carta coperta
ui-card-trump = { $card }, briscola

## Scores

ui-round = Mano
ui-blind-round = Mano al buio
ui-player = Giocatore
ui-points = Punti
ui-grasshoppers = Cavallette
ui-total = Totale
ui-point-count =
    { $count ->
        [one] { $shown } punto
       *[other] { $shown } punti
    }
ui-bid-and-tricks = dichiarazione: { $bid }, prese: { $tricks }
ui-bid = Dichiarazione
ui-tricks-taken = Prese fatte
ui-sheet = Foglio dei punti
ui-sheet-legend = Poi i punti.
ui-sheet-legend-mark = Un meno dopo i punti è una cavalletta.
ui-sheet-kept = dichiarazione: { $bid }, prese: { $tricks }, punti: { $points }
ui-sheet-missed = dichiarazione: { $bid }, prese: { $tricks }, punti: { $points }, e una cavalletta
ui-sheet-correct = Correggi la mano { $round }, { $name }:
ui-left-early = ha lasciato
ui-not-there = non al tavolo
ui-podium = Podio
ui-chart = I totali, mano dopo mano
ui-winners =
    { $count ->
        [one] Vince { $names }!
       *[other] Vincono a pari merito { $names }!
    }
ui-you-win = Hai vinto!
ui-own-place = { $name }: { $place }º posto, { $points }

## Setting up a game

ui-length = Durata
ui-length-value =
    { house-rounds }, { $cards ->
        [one] una carta a testa
       *[other] fino a { $cards } carte
    }, circa { $minutes } min
ui-lead = Chi apre?
ui-lead-choice-bidder = Chi dichiara di più
ui-lead-choice-winner = Chi fa la presa
ui-lead-about-bidder = Come nel regolamento: chi ha dichiarato di più apre ogni presa.
ui-lead-about-winner = Apre per primo chi ha dichiarato di più. Poi, chi ha fatto l’ultima presa.
ui-lead-bidder = Apre sempre chi dichiara di più
ui-lead-winner = Apre chi fa la presa
ui-level-random = A caso
ui-level-zero = Sempre zero
ui-level-beginner = Principiante
ui-level-casual = Dilettante
ui-level-expert = Esperto
ui-level-champion = Campione
