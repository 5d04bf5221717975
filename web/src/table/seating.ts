/** Where the name plates and the trick's cards lie on a mat of any size, so that nothing overlaps. */

export interface Point {
  x: number;
  y: number;
}
interface Size {
  width: number;
  height: number;
}

export interface Seating {
  /** The font size that the plates are drawn at. */
  em: number;
  shape: keyof typeof PLATES;
  /** Centres, clockwise from the bottom. The viewer's own plate is not on the mat. */
  plates: Point[];
  cards: Point[];
  cardWidth: number;
  /** The free middle of the mat. */
  clearing: Point & Size;
}

export const PLATES = {
  tall: { width: 5.3, height: 4.9, preference: 1 },
  wide: { width: 9.6, height: 3.5, preference: 1.15 },
  /** For a TV, where names are read from the sofa. */
  long: { width: 11.2, height: 3.5, preference: 1.8 },
};
const CARD_RATIO = 1.4;
const SMALLEST_CARD = 2.7;

/** By the number of players: how many may sit on each side, and how much like a real table that looks. */
const SIDES: Record<number, [perSide: number, preference: number][]> = {
  2: [[0, 1]],
  3: [
    [0, 1],
    [1, 0.8],
  ],
  4: [
    [1, 1],
    [0, 0.55],
  ],
  5: [
    [1, 1],
    [2, 0.8],
    [0, 0.55],
  ],
  6: [
    [2, 1],
    [1, 1],
    [0, 0.55],
  ],
  7: [
    [2, 1],
    [1, 0.95],
    [3, 0.6],
    [0, 0.55],
  ],
};

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
const spread = (count: number, middle: number, step: number) =>
  Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * step);

function apart(points: Point[], width: number, height: number): boolean {
  const clear = (one: Point, other: Point) => Math.abs(one.x - other.x) >= width || Math.abs(one.y - other.y) >= height;
  return points.every((point, index) => points.slice(index + 1).every((other) => clear(point, other)));
}

function placePlates(mat: Size, players: number, perSide: number, plate: Size, em: number, seated: boolean) {
  const [edge, gap] = [clamp(mat.width / 45, 0.45 * em, 1.3 * em), 0.3 * em];
  const rim = clamp(mat.height / 28, 0.75 * em, 1.3 * em);
  const onTop = players - 1 - 2 * perSide;
  const top = rim + (onTop ? plate.height + gap : 0);
  const bottom = mat.height - (seated ? 0.7 * rim : rim + plate.height + 2 * gap);
  const left = edge + (perSide ? plate.width + gap : 0);

  const across = Math.max(plate.width + gap, mat.width / (onTop + (perSide ? 1.2 : 0.4)));
  const down = Math.max(plate.height + 0.7 * em, (bottom - top) / (perSide + 0.3));
  const rows = spread(perSide, (top + bottom) / 2 - (perSide > 1 ? 0 : 0.2 * em), down);
  const plates = [
    { x: mat.width / 2, y: mat.height - rim - plate.height / 2 },
    ...[...rows].reverse().map((y) => ({ x: edge + plate.width / 2, y })),
    ...spread(onTop, mat.width / 2, across).map((x) => ({ x, y: rim + plate.height / 2 })),
    ...rows.map((y) => ({ x: mat.width - edge - plate.width / 2, y })),
  ];
  const onMat = plates.slice(Number(seated));
  const inside = ({ x, y }: Point) =>
    x >= plate.width / 2 + gap && y >= plate.height / 2 && y + plate.height / 2 <= mat.height - gap;
  if (!onMat.every(inside) || !apart(onMat, plate.width + gap - 1, plate.height + 0.6 * em)) return null;
  if (seated) plates[0].y = mat.height;
  return { plates, clearing: { x: left, y: top, width: mat.width - 2 * left, height: bottom - top } };
}

/** Where a card lies in the clearing, from -1 to 1 each way, given how far its centre can reach. */
type Spot = (place: number, reach: Point, middle: Point) => Point;

const inRing =
  (players: number): Spot =>
  (place) => {
    const angle = (2 * Math.PI * place) / players;
    const widest = Math.max(
      ...spread(players, (players - 1) / 2, 1).map((each) => Math.sin((2 * Math.PI * each) / players)),
      0.1,
    );
    return { x: -Math.sin(angle) / widest, y: Math.cos(angle) };
  };

const byPlate =
  (plates: Point[]): Spot =>
  (place, reach, middle) => ({
    x: clamp((plates[place].x - middle.x) / reach.x, -1, 1),
    y: clamp((plates[place].y - middle.y) / reach.y, -1, 1),
  });

/** The cards start at the clearing's edge, and draw together as far as there is room. */
function placeCards(players: number, spot: Spot, clearing: Point & Size, width: number): Point[] | null {
  const height = width * CARD_RATIO;
  const middle = { x: clearing.x + clearing.width / 2, y: clearing.y + clearing.height / 2 };
  const reach = { x: (clearing.width - width * 1.08) / 2, y: (clearing.height - height * 1.06) / 2 };
  if (reach.x <= 0 || reach.y <= 0) return null;
  const spots = Array.from({ length: players }, (_, place) => spot(place, reach, middle));
  const at = (pull: Point) =>
    spots.map(({ x, y }) => ({ x: middle.x + x * reach.x * pull.x, y: middle.y + y * reach.y * pull.y }));
  const fits = (pull: Point, gap: number) => apart(at(pull), width * (1 + gap), height + width * gap);
  let pull = { x: 1, y: 1 };
  if (!fits(pull, 0.09)) return null;
  for (let turn = 0; turn < 30; turn++) {
    const moves = [
      { ...pull, x: pull.x * 0.95 },
      { ...pull, y: pull.y * 0.95 },
    ];
    if (reach.y * pull.y > reach.x * pull.x) moves.reverse();
    pull = moves.find((next) => Math.min(next.x, next.y) > 0.5 && fits(next, 0.22)) ?? pull;
  }
  return at(pull);
}

/** The arrangement with the largest cards, up to `largest` em. On a cramped mat the plates shrink. */
export function arrange(mat: Size, players: number, seated: boolean, em: number, largest: number): Seating | null {
  let best: Seating | null = null;
  let bestScore = 0;
  for (const shape of seated ? (["wide", "tall"] as const) : (["long", "wide", "tall"] as const)) {
    const plate = { width: PLATES[shape].width * em, height: PLATES[shape].height * em };
    for (const [perSide, preference] of SIDES[players]) {
      const placed = placePlates(mat, players, perSide, plate, em, seated);
      if (!placed) continue;
      for (const [spot, bonus] of [
        [inRing(players), perSide || players < 4 ? 1.25 : 0],
        [byPlate(placed.plates), 1],
      ] as const) {
        const weight = preference * bonus * PLATES[shape].preference;
        for (let size = largest; size >= SMALLEST_CARD && size * weight > bestScore; size -= 0.1) {
          const cards = placeCards(players, spot, placed.clearing, size * em);
          if (!cards) continue;
          best = { ...placed, em, shape, cards, cardWidth: size * em };
          bestScore = size * weight;
        }
      }
    }
  }
  return best ?? (em > 6 ? arrange(mat, players, seated, em * 0.93, largest) : null);
}

/** The same seating with its lists by seat, for a viewer who sits at the bottom. */
export function seenFrom(viewer: number, seating: Seating): Seating {
  const turned = (points: Point[]) => points.map((_, seat) => points[(seat - viewer + points.length) % points.length]);
  return { ...seating, plates: turned(seating.plates), cards: turned(seating.cards) };
}

/** The grid that gives `count` square buttons the most room in a box. */
export function buttonGrid(count: number, { width, height }: Size, largest: number) {
  const grids = Array.from({ length: count }, (_, fewer) => {
    const rows = fewer + 1;
    const columns = Math.ceil(count / rows);
    return { columns, size: Math.floor(Math.min(width / columns, height / rows, largest)) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}
