## Every page

ui-app-name = Grasshopper
ui-page-title = { $title } · Grasshopper
ui-credit = Une édition non officielle du jeu de cartes Nullern. Idée : Lena Kappler. Illustration de l’original : Johann Rüttinger. Rédaction : Kathi Kappler. Édité par Drei Hasen in der Abendsonne, 2013.
ui-back = Retour
ui-close = Fermer
ui-cancel = Annuler
ui-home = Accueil
ui-try-again = Réessayer
ui-not-found-title = Rien ici
ui-not-found = Cette page s’est sauvée d’un bond, ou le lien est incomplet.
ui-load-failed-title = Pas de connexion
ui-load-failed = Le chargement a échoué. Vérifie la connexion et réessaie.

## Settings

ui-settings = Réglages
ui-language = Langue
ui-language-auto = Comme le navigateur
ui-theme = Apparence
ui-theme-auto = Automatique
ui-theme-light = Jour
ui-theme-dark = Nuit
ui-speed = Vitesse du jeu
ui-speed-slow = Tranquille
ui-speed-normal = Normale
ui-speed-fast = Rapide
ui-sound = Son
ui-vibration = Vibrer à mon tour
ui-large-cards = Grandes cartes
ui-lift-first = Le premier toucher soulève seulement la carte
ui-reduce-motion = Moins d’animations
ui-shortcuts = Raccourcis à une touche

## Keyboard

ui-keys = Raccourcis clavier
ui-key-tab = Aller au bouton suivant
ui-key-enter = L’activer

## Cards

ui-colour-red = Rouge
ui-colour-yellow = Jaune
ui-colour-green = Vert
ui-colour-blue = Bleu
ui-card-red = { $number } rouge
ui-card-yellow = { $number } jaune
ui-card-green = { $number } vert
ui-card-blue = { $number } bleu
ui-card-hidden = une carte face cachée
ui-card-trump = { $card }, atout

## Scores

ui-round = Manche
ui-blind-round = Manche à l’aveugle
ui-player = Joueur
ui-points = Points
ui-grasshoppers = Sauterelles
ui-total = Total
ui-point-count =
    { $count ->
        [one] { $shown } point
       *[other] { $shown } points
    }
ui-bid-and-tricks = annonce : { $bid }, plis : { $tricks }
ui-bid = Annonce
ui-tricks-taken = Plis faits
ui-sheet = Feuille de scores
ui-sheet-legend = Puis les points.
ui-sheet-legend-mark = Un moins après eux est une sauterelle.
ui-sheet-kept = annonce : { $bid }, plis : { $tricks }, points : { $points }
ui-sheet-missed = annonce : { $bid }, plis : { $tricks }, points : { $points }, et une sauterelle
ui-sheet-correct = Corriger la manche { $round }, { $name } :
ui-left-early = a quitté
ui-not-there = pas à la table
ui-podium = Podium
ui-chart = Les totaux, manche après manche
ui-winners =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } se partagent la victoire !
    }
ui-you-win = Tu gagnes !
ui-own-place = { $name } : { $place }e place, { $points }

## Setting up a game

ui-length = Durée
ui-length-value =
    { house-rounds }, { $cards ->
        [one] une seule carte
       *[other] jusqu’à { $cards } cartes
    }, environ { $minutes } min
ui-lead = Qui entame ?
ui-lead-choice-bidder = La plus forte annonce
ui-lead-choice-winner = Qui prend le pli
ui-lead-about-bidder = Comme dans la règle : la plus forte annonce entame chaque pli.
ui-lead-about-winner = La plus forte annonce entame d’abord. Ensuite, c’est à qui a pris le dernier pli.
ui-lead-bidder = La plus forte annonce entame
ui-lead-winner = Qui prend le pli entame
ui-level-random = Hasard
ui-level-zero = Toujours zéro
ui-level-beginner = Débutant
ui-level-casual = Amateur
ui-level-expert = Expert
ui-level-champion = Champion
