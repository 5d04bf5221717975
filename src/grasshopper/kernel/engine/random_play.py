"""Random rounds on a vectorised (SIMD) engine of their own, which the bots and `Batch` do not use.

A block of rounds moves in step, each in one byte of every row. No loop over a row branches, so the processor
plays dozens at once. A card is 0 to 59 if plain, three to a number, and else a trump.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy import uint8, uint32, uint64
from numpy.typing import NDArray

from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine.arguments import checked_int, round_shape
from grasshopper.kernel.engine.rng import GOLDEN, mix_bits, stream
from grasshopper.rules import Lead

BLOCK = 512
PLAIN_CARDS, ALL_CARDS = 60, 80
MAX_THREADS = 256
Bytes = NDArray[uint8]
Words = NDArray[uint32]
Counts = NDArray[np.int8]
_LEADER, _TRUMP_LED, _LEAD_SLOT, _FLOOR, _CHOICES, _PICK, _BEST, _WINNER, _ROWS = range(9)


class Block(NamedTuple):
    """`cards` holds the turned-up card and then the hands, which end up in reverse playing order."""

    cards: Bytes
    bids: Bytes
    tricks: Bytes
    rows: Bytes
    rng: Words


def new_block(seats: int, hand_size: int) -> Block:
    cards, bids, tricks, rows = (
        np.zeros((n, BLOCK), uint8) for n in (1 + seats * hand_size, seats, seats, _ROWS)
    )
    return Block(cards, bids, tricks, rows, np.zeros(4 * BLOCK, uint32))


@inner
def _fill(row: Bytes, value: int) -> None:
    for lane in range(BLOCK):
        row[lane] = value


@inner
def _draw(rng: Words, limits: Bytes, out: Bytes) -> None:
    """A number under each limit, from xoshiro128+. It is uniform to three parts in a million."""
    for lane in range(BLOCK):
        a, b, c, d = rng[lane], rng[BLOCK + lane], rng[2 * BLOCK + lane], rng[3 * BLOCK + lane]
        out[lane] = uint32((uint32(a + d) >> uint32(7)) * limits[lane]) >> uint32(25)
        c, d = uint32(c ^ a), uint32(d ^ b)
        rng[lane], rng[BLOCK + lane] = a ^ d, b ^ c
        rng[2 * BLOCK + lane] = c ^ (b << uint32(9))
        rng[3 * BLOCK + lane] = uint32(d << uint32(11)) | (d >> uint32(21))


@inner
def _deal(block: Block) -> None:
    cards, limits = block.cards, block.rows[_CHOICES]
    for index in range(len(cards)):
        _fill(limits, ALL_CARDS - (index or PLAIN_CARDS))
        _draw(block.rng, limits, cards[index])
    for lane in range(BLOCK):
        cards[0, lane] += PLAIN_CARDS
    # Each number is a place among the cards that were left, so it steps over those drawn before it.
    for earlier in range(len(cards) - 2, -1, -1):
        drawn = cards[earlier]
        for later in range(earlier + 1, len(cards)):
            card = cards[later]
            for lane in range(BLOCK):
                card[lane] += card[lane] >= drawn[lane]


@inner
def _bid(block: Block, hand_size: int) -> None:
    seats, highest, leader = len(block.bids), block.rows[_BEST], block.rows[_LEADER]
    _fill(block.rows[_CHOICES], hand_size + 1)
    _fill(highest, 0)
    _fill(leader, 1)
    for turn in range(1, seats + 1):
        seat = uint8(turn % seats)
        bid = block.bids[seat]
        _draw(block.rng, block.rows[_CHOICES], bid)
        _fill(block.tricks[seat], 0)
        for lane in range(BLOCK):
            so_far = leader[lane]
            leader[lane] = seat if bid[lane] > highest[lane] else so_far
            highest[lane] = max(bid[lane], highest[lane])


@inner
def _lead(block: Block, hand_size: int, left: int) -> None:
    leader, chosen, trump_led = block.rows[_LEADER], block.rows[_LEAD_SLOT], block.rows[_TRUMP_LED]
    _fill(block.rows[_CHOICES], left)
    _draw(block.rng, block.rows[_CHOICES], chosen)
    _fill(trump_led, 0)
    for seat in range(len(block.bids)):
        for slot in range(left):
            card = block.cards[1 + seat * hand_size + slot]
            for lane in range(BLOCK):
                is_led = (leader[lane] == uint8(seat)) & (chosen[lane] == uint8(slot))
                trump_led[lane] |= is_led & (card[lane] >= PLAIN_CARDS)


@inner
def _choose(block: Block, seat: int, first: int, left: int) -> None:
    """Move the card that `seat` plays to the end of its hand, which begins at row `first`."""
    leader, trump_led, led = block.rows[_LEADER], block.rows[_TRUMP_LED], block.rows[_LEAD_SLOT]
    floor, choices, pick = block.rows[_FLOOR], block.rows[_CHOICES], block.rows[_PICK]
    _fill(choices, 0)
    for slot in range(left):
        card = block.cards[first + slot]
        for lane in range(BLOCK):
            choices[lane] += card[lane] >= PLAIN_CARDS
    for lane in range(BLOCK):
        trumps = choices[lane]
        bound = (trump_led[lane] != 0) & (trumps != 0) & (leader[lane] != uint8(seat))
        floor[lane] = PLAIN_CARDS * bound
        choices[lane] = trumps if bound else uint8(left)
    _draw(block.rng, choices, pick)
    for lane in range(BLOCK):
        as_leader, as_follower = led[lane], pick[lane]
        pick[lane] = uint8(as_leader if leader[lane] == uint8(seat) else as_follower) + 1
    last = block.cards[first + left - 1]
    for slot in range(left - 1):
        card = block.cards[first + slot]
        for lane in range(BLOCK):
            legal = card[lane] >= floor[lane]
            to_go = uint8(pick[lane] - legal)
            swap = (card[lane] ^ last[lane]) & -(legal & (to_go == 0))
            pick[lane] = to_go
            card[lane] ^= swap
            last[lane] ^= swap


@inner
def _take(block: Block, hand_size: int, left: int, winner_leads: int) -> None:
    seats = len(block.bids)
    leader, best, winner = block.rows[_LEADER], block.rows[_BEST], block.rows[_WINNER]
    _fill(best, 0)
    for seat in range(seats):
        card = block.cards[seat * hand_size + left]
        for lane in range(BLOCK):
            place = uint8(seat - leader[lane])
            place = min(place, uint8(place + seats))
            # The number, and then the earlier place. Trumps never tie, and rank above all of these.
            plain = uint8(8 * uint8(np.uint16(card[lane] * 86) >> 8) + 7 - place)
            rank = uint8(card[lane] + 100) if card[lane] >= PLAIN_CARDS else plain
            so_far = winner[lane]
            winner[lane] = uint8(seat) if rank > best[lane] else so_far
            best[lane] = max(rank, best[lane])
    for seat in range(seats):
        taken = block.tricks[seat]
        for lane in range(BLOCK):
            taken[lane] += winner[lane] == uint8(seat)
    if winner_leads:
        for lane in range(BLOCK):
            leader[lane] = winner[lane]


@compiled
def play_blocks(
    block: Block, winner_leads: int, key: uint64, first: int, end: int, bids: Counts, tricks: Counts
) -> None:
    """Play the blocks from `first` up to `end` into their rows of the result. Each is seeded anew."""
    seats = len(block.bids)
    hand_size = len(block.cards) // seats
    for number in range(first, end):
        for index in range(2 * BLOCK):
            bits = mix_bits(key + uint64(number * 2 * BLOCK + index) * GOLDEN)
            block.rng[index], block.rng[2 * BLOCK + index] = bits, bits >> uint64(32)
        _deal(block)
        _bid(block, hand_size)
        for left in range(hand_size, 0, -1):
            if left > 1:
                _lead(block, hand_size, left)
                for seat in range(seats):
                    _choose(block, seat, 1 + seat * hand_size, left)
            _take(block, hand_size, left, winner_leads)
        for seat in range(seats):
            for lane in range(min(BLOCK, len(bids) - number * BLOCK)):
                row = uint64(number * BLOCK + lane)
                bids[row, seat], tricks[row, seat] = block.bids[seat, lane], block.tricks[seat, lane]


def random_rounds(
    players: int, hand_size: int, count: int, lead: Lead = "bidder", seed: int = 0, threads: int = 1
) -> tuple[Counts, Counts]:
    """Deal, bid and play `count` rounds with uniformly random legal moves, seat 0 dealing.

    Returns the bids and the tricks, by round and seat. `threads` changes the time, never the result.
    """
    seats, hand_size, winner_leads = round_shape(players, hand_size, lead)
    count, threads = checked_int("count", count, 0), checked_int("threads", threads, 1, MAX_THREADS)
    key = stream("rounds", checked_int("seed", seed))[0]
    bids, tricks = np.empty((count, seats), np.int8), np.empty((count, seats), np.int8)
    blocks = -(-count // BLOCK)

    def play_share(thread: int) -> None:
        first, end = blocks * thread // threads, blocks * (thread + 1) // threads
        play_blocks(new_block(seats, hand_size), winner_leads, key, first, end, bids, tricks)

    if threads == 1:
        play_share(0)
    else:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(play_share, range(threads)))
    return bids, tricks
