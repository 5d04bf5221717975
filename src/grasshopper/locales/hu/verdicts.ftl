## A review's words, in the browser and the terminal

verdict-best = A legjobb
verdict-fine = Ugyanolyan jó
verdict-slip = Pontatlanság
verdict-mistake = Hiba
verdict-blunder = Nagy hiba
review-costliest = A legdrágább pillanatok
review-unfinished = A játszma nem ért véget, az elemzés addig tart, ameddig eljutott.
review-luck-and-skill = Szerencse és tudás
review-par = Jó játék átlagos lapokkal
review-luck = Szerencse
review-choices = Döntések
review-points = Pontok
