"""What a browser keeps in its history's database."""

from tests.support.server import wait_for

READ_SHELF = """async (shelf) => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "grasshopper-history")) return {};
    const database = await answer(indexedDB.open("grasshopper-history"));
    const store = database.transaction("values").objectStore("values");
    const range = IDBKeyRange.bound([shelf], [shelf, []]);
    const [keys, values] = await Promise.all([answer(store.getAllKeys(range)), answer(store.getAll(range))]);
    database.close();
    return Object.fromEntries(keys.map(([, key], at) => [key, values[at]]));
}"""


def shelf(page, name):
    """By key."""
    return page.evaluate(READ_SHELF, name)


def finished_game(page, code=None):
    """A game on screen with its table's notes and its record, once that is stored."""

    def find():
        for entry in shelf(page, "game").values():
            table = entry.get("table", {})
            if table.get("recorded") and code in (None, table["code"]):
                return entry["heads"][0] | table | {"record": shelf(page, "record")[entry["id"]]}
        return None

    return wait_for(find)
