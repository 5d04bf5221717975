## Around the tutorial

tutorial-title = Learn to play
tutorial-offer = New here? I'll show you the game in five minutes.
tutorial-offer-yes = Show me
tutorial-skip = Skip
tutorial-you = You
tutorial-next = Next
tutorial-progress = Step { $step } of { $steps }
tutorial-play = Play a real game
tutorial-again = Start again

## What the guide says, in words for a child of eight

tutorial-hello = Hi! Let's play with Lili and Momo. Everybody puts one card on the table, and the best card wins.
tutorial-trick = Lili played a 9 and Momo a 12. The highest number wins, in any colour. Play your 17!
tutorial-trick-taken = You won these three cards! That is called taking a trick. Next round, everybody gets two cards.
tutorial-equal = Momo played a 15, and you have a 15 too. Who wins then? Play it and see!
tutorial-steer-equal = Keep that little 2, it has a secret! Try your 15 first.
tutorial-equal-first = Momo takes the trick. When the numbers are equal, the card that came first wins.
tutorial-trump = A 20! But each round has a super colour, called trump. Now it is green. Play your green 2!
tutorial-trump-taken = Even a tiny trump beats every other colour! The card turned up at the top always shows what is trump.
tutorial-bidding = Before each round, you guess how many tricks you will take. That is your bid. So far, I guessed for you.
tutorial-bid-one = Red is trump now. You have one big trump and two small cards. How many tricks will you take?
tutorial-steer-more = Your red 19 is so strong that it will almost surely take a trick. Try 1!
tutorial-steer-fewer = Brave! But your 2 and your 5 are too small to win. Only the red 19 is strong. Try 1!
tutorial-add-up = Add up the bids: 1 + 2 + 1 is 4. But there are only 3 tricks, so you will have to fight for yours!
tutorial-who-leads = Lili bid 2, the most of all. Whoever bids the most plays first in every trick. That is called leading.
tutorial-led-trump = Lili started with a trump. Then you must play a trump too, if you have one. The highest trump wins!
tutorial-enough = That is the one trick you bid. Now take no more! Too many is just as wrong as too few.
tutorial-any-card = This time the first card is not a trump, so you may play any card you like. Pick one!
tutorial-last-card = Well done! Now play your last card.
tutorial-exact = You bid 1 and took 1. Just right! That gives 10 points, and 1 more for each trick: 11 points.
tutorial-zero = Here is the best part: bid 0, take no trick, and you get 20 points! You have no trump, so try it.
tutorial-steer-zero = Lili wants both tricks, and a zero is worth more points. Try 0!
tutorial-shed = A yellow trump is on the table, so you cannot win this trick. Quick, get rid of your dangerous card!
tutorial-steer-shed = Careful! Then your 19 would be left, and it might win the next trick. Throw the 19 away now.
tutorial-duck = Clever! Your 19 would have won this one. Your little 3 is safe.
tutorial-zero-kept = No tricks at all. You kept your zero: 20 points!
tutorial-lone-trump = Just one card now, and it is a high trump. What is your bid?
tutorial-steer-lone-trump = Only a higher trump can beat your blue 15, so it will almost surely take the trick. Try 1!
tutorial-you-lead = Lili bid 1 too, but you said it first. So you lead!
tutorial-trumped = Oh no, Lili had a higher trump! You bid 1 and took 0. Even a good bid can go wrong.
tutorial-grasshopper = A wrong bid gets only 1 point for each trick, and a grasshopper like me. Each one costs 5 points at the end.
tutorial-blind = The last round is the blind round: nobody may look at their card! Just guess. Will it be 0 or 1?
tutorial-blind-kept = Your card was a 6, so no trick for you. You guessed right: 20 more points!
tutorial-blind-missed = Your card was a 6, so no trick for you. One more grasshopper, but that was pure luck!
tutorial-done = You have the most points, so you win! Now you know the whole game. In a real one, hands grow to 10 cards.
