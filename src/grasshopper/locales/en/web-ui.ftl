## Every page

ui-app-name = Grasshopper
ui-page-title = { $title } · Grasshopper
ui-credit = An unofficial edition of the card game Nullern. Idea: Lena Kappler. Illustration of the original: Johann Rüttinger. Editing: Kathi Kappler. Published by Drei Hasen in der Abendsonne, 2013.
ui-back = Back
ui-close = Close
ui-cancel = Cancel
ui-home = Start page
ui-try-again = Try again
ui-not-found-title = Nothing here
ui-not-found = This page has hopped away, or the link is incomplete.
ui-load-failed-title = No connection
ui-load-failed = This could not be loaded. Check the connection and try again.

## Settings

ui-settings = Settings
ui-language = Language
ui-language-auto = Same as the browser
ui-theme = Look
ui-theme-auto = Automatic
ui-theme-light = Day
ui-theme-dark = Night
ui-speed = Speed of play
ui-speed-slow = Leisurely
ui-speed-normal = Normal
ui-speed-fast = Quick
ui-sound = Sound
ui-vibration = Vibrate on my turn
ui-large-cards = Large cards
ui-lift-first = On touch, lift a card before playing it
ui-reduce-motion = Less movement
ui-shortcuts = Single-key shortcuts

## Keyboard

ui-keys = Keyboard shortcuts
ui-key-tab = Go to the next button
ui-key-enter = Press it

## Cards

ui-colour-red = Red
ui-colour-yellow = Yellow
ui-colour-green = Green
ui-colour-blue = Blue
ui-card-red = red { $number }
ui-card-yellow = yellow { $number }
ui-card-green = green { $number }
ui-card-blue = blue { $number }
ui-card-hidden = a card, face down
ui-card-trump = { $card }, trump

## Scores

ui-round = Round
ui-blind-round = Blind round
ui-player = Player
ui-points = Points
ui-grasshoppers = Grasshoppers
ui-total = Total
ui-point-count =
    { $count ->
        [one] { $shown } point
       *[other] { $shown } points
    }
ui-bid-and-tricks = bid { $bid }, took { $tricks }
ui-bid = Bid
ui-tricks-taken = Tricks taken
ui-sheet = Score sheet
ui-sheet-legend = Then the points.
ui-sheet-legend-mark = A minus after them is a grasshopper.
ui-sheet-kept = bid { $bid }, took { $tricks }, points: { $points }
ui-sheet-missed = bid { $bid }, took { $tricks }, points: { $points }, and a grasshopper
ui-sheet-correct = Correct round { $round }, { $name }:
ui-left-early = left early
ui-not-there = not at the table
ui-podium = Podium
ui-chart = Totals, round by round
ui-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
ui-you-win = You win!
ui-own-place = { $name }: place { $place }, { $points }

## Setting up a game

ui-length = Length
ui-length-value =
    { house-rounds }, { $cards ->
        [one] one card each
       *[other] up to { $cards } cards
    }, about { $minutes } min
ui-lead = Who leads?
ui-lead-choice-bidder = Highest bidder
ui-lead-choice-winner = Trick winner
ui-lead-about-bidder = As in the rulebook: the highest bidder leads every trick.
ui-lead-about-winner = The highest bidder leads first. After that, whoever took the last trick.
ui-lead-bidder = The highest bidder always leads
ui-lead-winner = Whoever takes a trick leads
ui-level-random = Random
ui-level-zero = Always zero
ui-level-beginner = Beginner
ui-level-casual = Casual
ui-level-expert = Expert
ui-level-champion = Champion
