"""What people write above a column, or beside a row, in English, Hungarian, German, French and Italian."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

_LONGEST_HEADING = 120
_REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$")


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Letters and digits alone, with no case and no accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:_LONGEST_HEADING]).casefold()))


def _keys(words: str) -> tuple[str, ...]:
    return tuple(key(word) for word in words.split(","))


# Where a sheet has two of a column's words, the earlier one is meant: "Hand" beside "Round" is a hand size.
COLUMNS = {
    "round": _keys(
        "round, kör, Runde, manche, mano, rounds, körök, Runden, manches, mani, round no, round nr,"
        "round number, kör száma, Runde Nr, Rundennummer, n° manche, n° de manche, numéro de manche,"
        "n. mano, numero mano, forduló, leosztás, tour, donne, turno, giro, smazzata, rnd, rd, deal, hand"
    ),
    "player": _keys(
        "player, játékos, Spieler, joueur, giocatore, players, játékosok, Spielerin, Spieler/in, joueuse,"
        "joueurs, giocatrice, giocatori, player name, játékos neve, Spielername, nom du joueur,"
        "nome giocatore, name, név, nom, prénom, nome, who"
    ),
    "bid": _keys(
        "bid, hívás, Ansage, annonce, dichiarazione, bids, hívások, hívása, Ansagen, annonces,"
        "dichiarazioni, tricks bid, hívott ütés, hívott ütések, angesagte Stiche, Stiche angesagt,"
        "plis annoncés, prese dichiarate, licit, bemondás, vállalás, vállalt, hívott, tipp, angesagt,"
        "Gebot, Vorhersage, annoncé, annoncés, enchère, pari, mise, contrat, dichiarate, dichiarato,"
        "chiamata, puntata, scommessa, previsione, offerta, call, called, bet"
    ),
    "tricks": _keys(
        "tricks won, tricks taken, tricks made, elvitt ütések, gemachte Stiche, Stiche gemacht,"
        "plis réalisés, plis faits, plis gagnés, prese fatte, tricks, ütés, Stiche, plis, prese, trick,"
        "ütések, ütése, ütései, ütések száma, Stich, pli, presa, levées, levée, taken, won, made, elvitt,"
        "gemacht, réalisé, réalisés, fatte"
    ),
    "game": _keys("game, játszma, Partie, partita, game id, game no, játék, parti, Spiel, jeu, gioco"),
    "date": _keys("date, dátum, data, day, nap, Tag, jour, giorno"),
    "max_hand": _keys(
        "max hand, max hand size, max cards, legtöbb lap, max. lap, max. Karten, cartes max, carte max"
    ),
    # The pad's own columns.
    "played_at": _keys("played at"),
    "lead": _keys("lead"),
    "first_dealer": _keys("first dealer"),
    "ended_early": _keys("ended early"),
}
# Other columns that a player may have.
_BESIDE = _keys(
    "points, pts, score, total, grasshopper, grasshoppers, pont, pontok, pontszám, összesen, szöcske,"
    "Punkte, Pkt, Summe, Grashüpfer, sauterelle, sauterelles, punti, punteggio, totale, cavalletta"
)
_SUMS = frozenset(
    _keys(
        "total, totals, sum, sums, subtotal, grand total, all, összesen, összes, összeg, össz, végösszeg,"
        "részösszeg, Summe, Summen, gesamt, insgesamt, Zwischensumme, Gesamtsumme, totaux, somme,"
        "sous-total, totale, totali, somma, subtotale, Σ"
    )
)
_SUMMARIES = _SUMS | {
    *_BESIDE,
    *_keys(
        "result, final, average, mean, rank, place, winner, penalty, eredmény, végeredmény, átlag,"
        "helyezés, győztes, szöcskék, Ergebnis, Endstand, Durchschnitt, Platz, Sieger, résultat, moyenne,"
        "classement, gagnant, risultato, media, classifica, vincitore, cavallette"
    ),
}
_NOBODY = _SUMS | {
    *_keys(
        "max, highest, number of, no of, sum of, total of, possible, available, average, exact,"
        "legmagasabb, Anzahl, höchste, mögliche, nombre de, total des, somme des, numero di, numero"
    )
}
BLIND = frozenset(
    _keys("blind, blind round, vak, vak kör, Blindrunde, aveugle, à l'aveugle, buio, al buio, mano al buio")
)
YES = frozenset(_keys("yes, true, 1, igen, igaz, ja, wahr, oui, vrai, sì, vero"))
CENTRAL_HEADINGS = frozenset({"kör", "hívás", "ütés", "ütések", "játékos", "forduló"})
WESTERN_HEADINGS = frozenset({"runde", "ansage", "stiche", "manche", "annonce", "plis", "mano", "prese"})

_COLUMN_OF = {word: column for column, words in COLUMNS.items() for word in words}
_MEASURE_OF = dict.fromkeys(_BESIDE, "beside") | {
    word: column for column in ("bid", "tricks") for word in COLUMNS[column]
}


@lru_cache(maxsize=4096)
def heading_key(cell: str) -> str:
    """Without a remark such as "(0-10)"."""
    return key(_REMARK.sub("", cell[:_LONGEST_HEADING]) or cell)


@lru_cache(maxsize=4096)
def column_of(cell: str) -> str | None:
    return _COLUMN_OF.get(heading_key(cell))


def measure_of(text: str) -> str | None:
    """One of "bid" and "tricks", or "beside" for a player's other columns."""
    return _MEASURE_OF.get(key(text))


def is_summary(cell: str) -> bool:
    """Whether this labels a row of totals, such as "Total" or "Summe der Stiche"."""
    return key(cell) in _SUMMARIES or any(key(word) in _SUMS for word in cell.split()[:4])


def is_nobody(name: str) -> bool:
    """Whether this is the "Total" of "Total tricks", rather than a player."""
    return key(name) in _NOBODY


@lru_cache(maxsize=1024)
def cuts(heading: str) -> tuple[tuple[str, str], ...]:
    """Each way to cut `Anna (bid)`, `Bid: Anna`, `anna_bid` or `AnnaBid` in two."""
    return tuple(_cuts(heading)) if len(heading) <= _LONGEST_HEADING else ()


def _cuts(heading: str) -> Iterator[tuple[str, str]]:
    for at in range(1, len(heading)):
        before, here = heading[at - 1], heading[at]
        if here == " " or (here in "_.-/:([" and " " not in heading[at - 1 : at + 2]):
            yield heading[:at], heading[at + (here not in "([") :]
        elif before.islower() and here.isupper():
            yield heading[:at], heading[at:]


def known_headings(cells: Sequence[str]) -> int:
    """How many of these cells look like the heading of a column."""
    return sum(map(_is_heading, cells))


def _is_heading(cell: str) -> bool:
    return column_of(cell) is not None or any(measure_of(a) or measure_of(b) for a, b in cuts(cell))
