"""What people write above a column, or beside a row, in English, Hungarian, German, French and Italian."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from grasshopper.scorepad.reading.grid import Unsaved, whole_number

_LONGEST_HEADING = 120
# The blind round may be written as a word. Its number follows from the round before it.
BLIND_ROUND = -1
_ROUND = re.compile(r"([^\d(\-−]*)(\d{1,3})(?:st|nd|rd|th|re|ère|e|ème|ª|º|°|a)?\b([^\d(]*)(?:\(.*\))?")
_TIMES_FIVE = re.compile(r"(?:^|\W)[x×*] ?[-−]?5\b|\b5 ?[x×*]", re.IGNORECASE)
_TWO_WORDS = re.compile(r"([^\W\d_]+\.?) ?/ ?([^\W\d_]+\.?)")
_REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$")


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Letters and digits alone, with no case and no accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:_LONGEST_HEADING]).casefold()))


def _keys(words: str) -> tuple[str, ...]:
    return tuple(map(key, words.split(",")))


# Where a sheet has two of a column's words, the earlier one is meant: "Hand" beside "Round" is a hand size.
COLUMNS = {
    "round": _keys(
        "round, kör, Runde, manche, mano, rounds, körök, Runden, manches, mani, round no, round nr,"
        "round number, kör száma, Runde Nr, Rundennummer, n° manche, n° de manche, numéro de manche,"
        "n. mano, numero mano, forduló, leosztás, tour, donne, turno, giro, smazzata, "
        "rnd, rd, round num,"
        "round index, round idx, round id, hand no, hand number, hand index, deal no, deal, hand"
    ),
    "player": _keys(
        "player name, player, játékos, Spieler, joueur, giocatore, players, játékosok, Spielerin,"
        "Spieler/in, joueuse, joueurs, giocatrice, giocatori,"
        "játékos neve, Spielername, nom du joueur,"
        "nome giocatore, name, név, nom, prénom, nome, who, username, nickname, participant"
    ),
    "bid": _keys(
        "bid, hívás, Ansage, annonce, dichiarazione, bids, hívások, hívása, Ansagen, annonces,"
        "dichiarazioni, tricks bid, hívott ütés, hívott ütések, angesagte Stiche, Stiche angesagt,"
        "plis annoncés, prese dichiarate, licit, bemondás, vállalás, vállalt, hívott, tipp, angesagt,"
        "Gebot, Vorhersage, annoncé, annoncés, enchère, pari, mise, contrat, dichiarate, dichiarato,"
        "chiamata, puntata, scommessa, previsione, offerta, call, called, bet, said, guess,"
        "prediction, predicted, predicted tricks, tricks predicted, estimate, declared, bid amount,"
        "bid value, player bid, mondott, bemondott, terv, Ans, Soll, gesagt, getippt, prévu, prévus,"
        "demandé, demandés, Dich, dichiarazione prese, detto, dette, chiamate, previste"
    ),
    "tricks": _keys(
        "tricks won, tricks taken, tricks made, elvitt ütések, gemachte Stiche, Stiche gemacht,"
        "plis réalisés, plis faits, plis gagnés, prese fatte, tricks, ütés, Stiche, plis, prese, trick,"
        "ütések, ütése, ütései, ütések száma, Stich, pli, presa, levées, levée, taken, won, made, elvitt,"
        "gemacht, réalisé, réalisés, fatte, got, took, gotten, actual, achieved, actual tricks,"
        "tricks actual, won tricks, taken tricks, tricks got, trick count, num tricks, vitt, ütött,"
        "teljesített, teljesítés, tény, megszerzett, bekommen, erhalten, geholt, erzielt, gewonnen,"
        "gestochen, Ist, fait, faits, pris, obtenu, obtenus, gagné, gagnés, remportés, fatto, fatti,"
        "vinte, ottenute, realizzate, effettive"
    ),
    "points": _keys(
        "round points, round score, points, pts, score, pont, pontok, pontszám, Punkte, Pkt, punti, punteggio"
    ),
    "total": _keys("total, running total, total score, total points, összesen, össz, Summe, gesamt, totale"),
    "cards": _keys(
        "cards, lapok, Karten, cartes, carte, card, lap, lapszám, kártya, kártyák, Kartenzahl, hand size,"
        "cards dealt, num cards, number of cards, card count"
    ),
    "game": _keys("game, játszma, Partie, partita, game id, game no, játék, parti, Spiel, jeu, gioco"),
    "date": _keys("date, dátum, data, day, nap, Tag, jour, giorno"),
    "max_hand": _keys(
        "max hand, max hand size, max cards, legtöbb lap, max. lap, max. Karten, cartes max, carte max"
    ),
}
MEASURES = ("bid", "tricks", "points", "total")
_PADS_OWN = (
    "played_at",
    "lead",
    "first_dealer",
    "ended_early",
    "sheet_version",
    "away",
    "bots",
    "revision",
    "house_rules",
)
COLUMNS |= {column: _keys(column) for column in _PADS_OWN}
ABOUT = ("game", "date", "max_hand", *_PADS_OWN)
_SUMS = _keys(
    "total, totals, sum, sums, grand total, összesen, összeg, össz, végösszeg, Summe, Summen, gesamt,"
    "insgesamt, Gesamtsumme, totaux, somme, totale, totali, somma, Σ"
)
_RESULTS = _keys("final, final score, result, eredmény, végeredmény, Ergebnis, Endstand, résultat, risultato")
# Beside a row, or above a column, that states what the players have in all.
TOTALS = {*_SUMS, *_RESULTS, *COLUMNS["total"], *COLUMNS["points"]}
_WHEN = _keys("before, after, net, előtt, után, vor, nach, netto, avant, après, prima, dopo")
_PARTIAL_SUMS = _keys("subtotal, all, összes, részösszeg, Zwischensumme, sous-total, subtotale")
_OTHER_FIGURES = _keys(
    "average, mean, rank, place, winner, átlag, helyezés, győztes, Durchschnitt, Platz, Sieger, moyenne,"
    "classement, gagnant, media, classifica, vincitore, standings, grasshopper, grasshoppers, hoppers,"
    "szöcske, szöcskék, Grashüpfer, sauterelle, sauterelles, cavalletta, cavallette, penalty, penalties,"
    "minus, misses, missed, hibák, Fehler, ratés, errori, büntetés, büntetőpont, levonás, mínusz, Strafe,"
    "Strafen, Strafpunkte, Abzug, Abzüge, Minuspunkte, Malus, pénalité, pénalités, penalità, penalizzazione"
)
_SUMMARIES = {*TOTALS, *_PARTIAL_SUMS, *_OTHER_FIGURES}
_NOBODY = (_SUMS + _PARTIAL_SUMS) + _keys(
    "max, highest, running, cumulative, final, number of, no of, sum of, total of, possible, available,"
    "average, exact, legmagasabb, Anzahl, höchste, mögliche, nombre de, total des, somme des, numero di,"
    "numero"
)
BLIND = _keys(
    "blind, blind round, vak, vak kör, Blindrunde, aveugle, à l'aveugle, buio, al buio, mano al buio"
)
START = _keys(
    "start, starting points, start points, starts on, kezdő, kezdés, kezdőpont, kezdőpontok, induló,"
    "Startpunkte, Anfang, départ, points de départ, début, partenza, inizio, punti di partenza"
)
_NUMBER_SIGNS = _keys("no, nr, n, num, number, szám, ssz, sorszám, Nummer, numéro, numero")
_REMARKS = _keys(
    "note, notes, comment, comments, remark, remarks, dealer, trump, trumps, check, megjegyzés, osztó,"
    "adu, Notiz, Notizen, Bemerkung, Kommentar, Geber, Trumpf, remarque, remarques, commentaire, donneur,"
    "atout, commento, mazziere, briscola"
)
YES = _keys("yes, true, 1, igen, igaz, ja, wahr, oui, vrai, sì, vero")

_COLUMN_OF = {word: column for column, words in COLUMNS.items() for word in words}


@lru_cache(maxsize=4096)
def heading_key(cell: str) -> str:
    """Without a remark such as "(0-10)"."""
    if order_in([cell]) and not without_measure(cell):
        return "points"
    # The French paper's heading differs from a name by its dot alone.
    return "annonce" if cell.casefold() == "ann." else key(_REMARK.sub("", cell[:_LONGEST_HEADING]) or cell)


@lru_cache(maxsize=4096)
def column_of(cell: str) -> str | None:
    return _COLUMN_OF.get(heading_key(cell))


def measure_of(text: str) -> str | None:
    column = _COLUMN_OF.get("annonce" if text.casefold() == "ann." else key(text))
    return column if column in MEASURES else None


def measures_of(texts: Sequence[str]) -> list[str | None]:
    """Of headings that each player has. Only there is "Ann" a bid, or any word beside it the tricks."""
    keys = Counter(map(key, texts))
    kinds = ["bid" if text == "ann" and keys[text] > 1 else measure_of(text) for text in texts]
    unknown = [word for word, count in keys.items() if count == kinds.count("bid") > 1 and word.isalpha()]
    unknown = [word for word in unknown if word != "ann" and not is_like_a_heading(word)]
    if "tricks" in kinds or len(unknown) != 1:
        return kinds
    return ["tricks" if key(text) in unknown else kind for text, kind in zip(texts, kinds, strict=True)]


def order_in(cells: Sequence[str]) -> str | None:
    """What a heading or a legend such as "Tricks/bid" says of the cells that hold both."""
    for cell in cells:
        for words in _TWO_WORDS.findall(cell[:_LONGEST_HEADING]) if "/" in cell else ():
            if set(measures := list(map(measure_of, words))) == {"bid", "tricks"}:
                return "/".join(map(str, measures))
    return None


def without_measure(heading: str) -> str:
    """The name in "Anna (bid/tricks)"."""
    return _TWO_WORDS.sub("", heading).strip(" ()[]:") if order_in([heading]) else heading


def is_remark_heading(cell: str) -> bool:
    return key(cell) in _REMARKS or key(cell) in _SUMMARIES


def is_like_a_heading(cell: str) -> bool:
    """ "Max" may head a column beside "tricks", but alone he is a player."""
    is_word = key(cell) in _NUMBER_SIGNS or (is_nobody(cell) and key(cell) != "max")
    return is_word or cell in ("#", "№") or bool(column_of(cell)) or is_remark_heading(cell)


@lru_cache(maxsize=1024)
def round_number(cell: str) -> int | None:
    """The number in `3`, `3.`, `3rd`, `Round 3`, `3. kör`, `3 cards` or `20 (blind)`."""
    number = whole_number(cell)
    if number is not None:
        return number if number >= 0 else None
    if key(cell) in BLIND or cell[:1] in tuple("☾☽🌙"):
        return BLIND_ROUND
    match = _ROUND.fullmatch(cell[:60]) if type(cell) is not Unsaved else None
    if match and not _TIMES_FIVE.search(cell) and all(_says_round(words) for words in (match[1], match[3])):
        return int(match[2])
    return None


def _says_round(words: str) -> bool:
    return (
        key(words) in ("", "r", "no", "nr") or key(words) in BLIND or column_of(words) in ("round", "cards")
    )


def is_total(cell: str) -> bool:
    """Whether this labels what the players have in all, as "Total (net)" does, but not "Total tricks"."""
    first, *others = map(key, cell[:60].split() or [""])
    return heading_key(cell) in TOTALS or (first in TOTALS and any(word in _WHEN for word in others))


def is_summary(cell: str) -> bool:
    """Whether this labels a row of totals or penalties, such as "Summe der Stiche" or "Grasshoppers ×5"."""
    words = [cell, *cell.replace("_", " ").split()[:4]]
    return any(key(word) in _SUMMARIES for word in words) or _TIMES_FIVE.search(cell[:60]) is not None


def is_nobody(name: str) -> bool:
    """Whether this is the "Total" of "Total tricks", rather than a player."""
    return key(name) in _NOBODY


@lru_cache(maxsize=1024)
def cuts(heading: str) -> tuple[tuple[str, str], ...]:
    """Each way to cut `Anna (bid)`, `Bid: Anna`, `anna_bid` or `AnnaBid` in two."""
    found = []
    for at in range(1, len(heading) if len(heading) <= _LONGEST_HEADING else 0):
        before, here = heading[at - 1], heading[at]
        if here == " " or (here in "_.-/:([" and " " not in heading[at - 1 : at + 2]):
            found.append((heading[:at], heading[at + (here not in "([") :]))
        elif before.islower() and here.isupper():
            found.append((heading[:at], heading[at:]))
    return tuple(found)


def known_headings(cells: Sequence[str]) -> int:
    """How many of these cells look like the heading of a column."""
    return sum(bool(column_of(cell) or any(map(measure_of, chain(*cuts(cell))))) for cell in cells)
