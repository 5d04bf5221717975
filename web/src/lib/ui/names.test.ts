import { expect, test } from "vitest";
import { splitName } from "./names";

test.each([
  ["Nagymama", ["Nagy", "mama"]],
  ["Nagyi", ["Nagy", "i"]],
  ["Anna", ["", "Anna"]],
  ["Anna B", ["Anna", " B"]],
  ["Anton", ["", "Anton"]],
  ["Papa👍🏽", ["Papa", "👍🏽"]],
])("%s is split where it differs", (name, parts) => {
  const among = ["Nagymama", "Nagypapa", "Nagyi", "Anna", "Anna B", "Anton", "Papa👍🏽", "Papa👍🏻"];
  expect(splitName(name, among)).toEqual(parts);
});
