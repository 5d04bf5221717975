/** tests/record/test_names.py holds the server to the same cases. */

import { expect, test } from "vitest";
import cases from "../../../../tests/record/names.json";
import { nameProblem, normalizeName } from "./names";

const problemOf = (names: string[]) => nameProblem(names.map(normalizeName));

test.each(cases.same)("%s and %s are one name", (...names) => expect(problemOf(names)?.seat).toBe(1));
test.each(cases.different)("%s and %s are two", (...names) => expect(problemOf(names)).toBeNull());
test.each(cases.blank)("%s is blank", (name) => expect(problemOf([name])?.text).toBe("Please type a name."));
