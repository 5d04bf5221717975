/** The meadow's animals, one for each seat, on a 64 by 64 grid. A shape is a path and its fill. */

type Shape = [path: string, fill: string];

const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
const pair = (apart: number, y: number, rx: number, ry = rx) =>
  oval(32 - apart, y, rx, ry) + oval(32 + apart, y, rx, ry);

const DARK = "#33251a";
const eyes = (apart: number, y: number): Shape[] => [
  [pair(apart, y, 2.6, 3), DARK],
  [oval(33 - apart, y - 1, 0.9) + oval(33 + apart, y - 1, 0.9), "#fff"],
];
const smile = (y: number, width = 4): Shape => [
  `M${32 - width} ${y}q${width} 3 ${2 * width} 0q${-width} 7 ${-2 * width} 0z`,
  DARK,
];
const cheeks = (apart: number, y: number): Shape => [pair(apart, y, 3.2, 2.2), "#f59d8c"];

const hare: Shape[] = [
  [pair(8, 18, 5.5, 15), "#fff6e8"],
  [pair(8, 18, 2.6, 10), "#f5b3a8"],
  [oval(32, 42, 19, 16), "#fff6e8"],
  ...eyes(8, 39),
  cheeks(12, 46),
  [oval(32, 44, 2.6, 1.9), "#e0776c"],
  smile(48, 3),
];
const fox: Shape[] = [
  ["M11 34L12 9l17 12zM53 34L52 9 35 21z", "#d9631f"],
  ["M15 26V15l9 7zM49 26V15l-9 7z", "#5b3220"],
  ["M32 18c13 0 20 9 25 21-6 10-16 17-25 17S13 49 7 39c5-12 12-21 25-21z", "#ee7f2d"],
  ["M7 39c11-4 20 0 25 8 5-8 14-12 25-8-6 10-16 17-25 17S13 49 7 39z", "#fff6e8"],
  ...eyes(9, 35),
  [oval(32, 47, 3.4, 2.6), DARK],
];
const frog: Shape[] = [
  [oval(32, 40, 23, 16) + pair(12, 23, 9), "#57ab45"],
  [pair(12, 23, 5.8), "#fff"],
  ...eyes(11.5, 23),
  cheeks(16, 40),
  smile(41, 10),
];
const hedgehog: Shape[] = [
  ["M32 6l5 6 8-4 2 8 8 1-2 8 7 5-5 6 4 8-8 3-19 6-19-6-8-3 4-8-5-6 7-5-2-8 8-1 2-8 8 4z", "#6e4a2f"],
  ["M32 28c6-10 18-4 18 10 0 11-10 19-18 19s-18-8-18-19c0-14 12-20 18-10z", "#f7dcb4"],
  ...eyes(8, 37),
  cheeks(12, 44),
  [oval(32, 45, 3.4, 2.8), DARK],
  smile(50, 3),
];
const owl: Shape[] = [
  ["M11 11l12 6q9-3 18 0l12-6c5 26 2 46-21 46S6 37 11 11z", "#8d5f3c"],
  [pair(9.5, 32, 10.5), "#fff1d6"],
  [pair(9, 32, 5.6), "#f6b92e"],
  ...eyes(9, 32),
  ["M28 39h8l-4 8z", "#ee7f2d"],
];
const mouse: Shape[] = [
  [pair(16, 21, 11), "#9a9aa8"],
  [pair(16, 21, 7), "#f5b3b0"],
  ["M32 22c11 0 18 8 18 17S39 57 32 57 14 48 14 39s7-17 18-17z", "#b9b9c6"],
  ...eyes(7.5, 38),
  cheeks(11, 45),
  [oval(32, 47, 3, 2.4), "#d9616a"],
  smile(51, 2.5),
];
const bee: Shape[] = [
  [pair(19, 25, 9, 11), "#fff"],
  [`${pair(9, 9, 3)}M22 10l2-1 5 12-2 1zM42 10l-2-1-5 12 2 1z`, DARK],
  [oval(32, 38, 19), "#ffc92e"],
  ["M16 28a19 19 0 0132 0q-16-5-32 0zM18 51q14 4 28 0a19 19 0 01-28 0z", DARK],
  ...eyes(7.5, 36),
  cheeks(12, 42),
  smile(43),
];

/** `tint` lies behind the animal, and `line` is the seat's colour in charts, by day and by night. */
export const AVATARS = [
  { shapes: hare, tint: "#ef8f7c", line: ["#cf4430", "#ff9484"] },
  { shapes: fox, tint: "#a5d4f2", line: ["#2470c7", "#8fbcff"] },
  { shapes: frog, tint: "#ffe08a", line: ["#a87400", "#f6c94f"] },
  { shapes: hedgehog, tint: "#b9e08f", line: ["#2f8335", "#8fd77a"] },
  { shapes: owl, tint: "#d3bdf0", line: ["#8250c4", "#c9a8ff"] },
  { shapes: mouse, tint: "#fbd3e2", line: ["#c23c82", "#ff9ccb"] },
  { shapes: bee, tint: "#86d6cb", line: ["#0d7f78", "#6fdccf"] },
];

export const avatarOf = (seat: number) => AVATARS[seat % AVATARS.length];
