## A review's words, in the browser and the terminal

verdict-best = Best
verdict-fine = Just as good
verdict-slip = Small slip
verdict-mistake = Mistake
verdict-blunder = Big mistake
review-costliest = The costliest moments
review-unfinished = The game is not finished, so it is reviewed as far as it went.
review-luck-and-skill = Luck and skill
review-par = Good play with average cards
review-luck = Luck
review-choices = Choices
review-points = Points
