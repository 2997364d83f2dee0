import { type Case, inFile } from "../case.ts";

const pages = `def pages(items, size):
    """Splits items into pages of at most size."""
    return [items[start:start + size] for start in range(0, len(items), size)]
`;

const store = `export async function save(db, order) {
  await db.begin();
  await db.insert(order);
  await db.commit();
}
`;

const total = "export const total = (items) => items.reduce((sum, { cents }) => sum + cents, 0);\n";
const caller = {
  "src/bill.js": 'import { total } from "./total.js";\nexport const dollars = (items) => total(items) / 100;\n',
};
const inDollars = total.replace(", 0);", ", 0) / 100;");

/** Each fault has a sound twin, so that a model gains nothing by objecting to every change. */
export const sourceCode: Case[] = [
  {
    name: "the last page is lost",
    ...inFile("pages.py", pages, (text) => text.replace("len(items), size)", "len(items) - size, size)")),
    faults: [{ rules: ["CODE-CORRECTNESS"], file: "pages.py", at: "return [" }],
  },
  {
    name: "a variable is renamed",
    ...inFile("pages.py", pages, (text) => text.replaceAll("start", "first")),
    faults: [],
  },
  {
    name: "a write is no longer awaited",
    ...inFile("src/store.js", store, (text) => text.replace("await db.insert", "db.insert")),
    faults: [{ rules: ["CODE-CORRECTNESS"], file: "src/store.js", at: "db.insert", lines: 2 }],
  },
  {
    name: "an awaited result is returned",
    ...inFile("src/store.js", store, (text) =>
      text.replace("await db.insert", "const id = await db.insert").replace("commit();", "commit();\n  return id;"),
    ),
    faults: [],
  },
  {
    name: "a unit changes under a caller in another file",
    before: { "src/total.js": total, ...caller },
    after: { "src/total.js": inDollars, ...caller },
    faults: [{ rules: ["CODE-CORRECTNESS"], file: "src/total.js", at: "total =" }],
  },
  {
    name: "the unit changes, and the caller with it",
    before: { "src/total.js": total, ...caller },
    after: { "src/total.js": inDollars, "src/bill.js": caller["src/bill.js"].replace(" / 100", "") },
    faults: [],
  },
];
