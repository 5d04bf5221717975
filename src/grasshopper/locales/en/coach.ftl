## Refusals

coach-tutorial-off-script = The tutorial does not go on with { $move } here.
coach-not-your-turn = The coach can help when it is your turn.
coach-no-hints = The host has not allowed hints for your seat.
coach-no-such-seat = There is no seat { $seat } in this game: its seats are 0 to { $last }.
coach-no-such-position = The game did not get to that position.
coach-nothing-played = Nothing has been played in this game yet. Come back after its first round.
coach-no-such-review = This review is not on the server, or not any more. Open the game or its record again.
coach-review-not-ready = The review of this game is not ready yet.
coach-bad-tally = The stored figures of a game are damaged.
coach-no-such-day = There is no daily deal for that day.
coach-busy = The coach is busy with other players. Try again in a moment.
coach-interrupted = The coach was interrupted. Please try again.
challenge-cut = This link is cut short. Ask for it again, and copy all of it.
challenge-damaged = Something in this link has been changed on the way. Ask for it again.
challenge-newer = This link comes from a newer Grasshopper. Update this one first.
challenge-needs-bots = Only one person's game against bots can be sent as a challenge.
challenge-no-take-back = In a challenge, no move can be taken back.

## A hint in the terminal

coach-play = Play { $card }.
coach-bid = Bid { $bid }.
coach-chance = { $bid }: { $percent }%
coach-chances = Chance of making each bid: { $chances }

## A review in the terminal

coach-reviewing = Reviewing
coach-round = Round { $round }, trump { $trump }, hand { $hand }
coach-at-bid = bid
coach-at-trick = trick { $trick }
coach-loss = { $verdict }: { $best } is worth { $loss } more
coach-moment = Round { $round }, { $place }, { $move }:
coach-good-choices =
    { $name }: { $good } of { $choices ->
        [one] 1 choice
       *[other] { $choices } choices
    } gave nothing away.
