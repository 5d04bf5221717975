import { expect, test } from "vitest";
import { arrange, buttonGrid, PLATES, type Seating, seenFrom } from "./seating";

const MATS = [
  { width: 310, height: 270 },
  { width: 350, height: 420 },
  { width: 500, height: 220 },
  { width: 800, height: 780 },
  { width: 1500, height: 950 },
];

function boxesOf({ em, shape, plates, cards, cardWidth }: Seating, seated: boolean) {
  const plate = { width: PLATES[shape].width * em, height: PLATES[shape].height * em };
  return [
    ...plates.slice(Number(seated)).map((centre) => ({ ...centre, ...plate })),
    ...cards.map((centre) => ({ ...centre, width: cardWidth, height: cardWidth * 1.4 })),
  ];
}

const cases = [2, 3, 4, 5, 6, 7].flatMap((players) => [true, false].map((seated) => ({ players, seated })));

test.each(cases)("$players players, seated $seated: all is on the mat, and nothing overlaps", ({ players, seated }) => {
  for (const mat of MATS) {
    const boxes = boxesOf(arrange(mat, players, seated, 16, 6) as Seating, seated);
    expect(boxes).toHaveLength(2 * players - Number(seated));
    for (const [index, { x, y, width, height }] of boxes.entries()) {
      expect(Math.min(x, mat.width - x)).toBeGreaterThanOrEqual(width / 2);
      expect(Math.min(y, mat.height - y)).toBeGreaterThanOrEqual(height / 2);
      const overlapping = boxes
        .slice(index + 1)
        .filter((other) => 2 * Math.abs(x - other.x) < width + other.width)
        .filter((other) => 2 * Math.abs(y - other.y) < height + other.height);
      expect(overlapping, JSON.stringify(mat)).toEqual([]);
    }
  }
});

test("the viewer sits at the bottom, and the others follow clockwise", () => {
  const [top, right, bottom, left] = seenFrom(2, arrange(MATS[3], 4, true, 16, 6) as Seating).plates;
  expect([left.x < top.x, top.x < right.x, top.y < left.y, left.y < bottom.y]).toEqual([true, true, true, true]);
});

test("a mat that is too small has no seating", () => {
  expect(arrange({ width: 40, height: 40 }, 7, true, 16, 6)).toBeNull();
});

test("bid buttons take the grid that makes them largest", () => {
  expect(buttonGrid(11, { width: 200, height: 150 }, 80)).toEqual({ columns: 4, size: 50 });
  expect(buttonGrid(2, { width: 200, height: 150 }, 80)).toEqual({ columns: 2, size: 80 });
});
