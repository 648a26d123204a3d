// Drives the pages in Chromium, from disk. SHOTS names a folder for screenshots.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import test from "node:test";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(import.meta.url)("playwright-core");
const SITE = pathToFileURL("build/web/").href;
const PHONE = { width: 360, height: 740 };
const MARKUP = "<img src=x onerror=alert(1)>";
const runMorale = (...words) => execFileSync("build/morale", words, { encoding: "utf8" });
const tempDirectory = mkdtempSync(`${tmpdir()}/morale-`);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

// One tab serves every test, because starting a renderer costs more than most tests do.
const context = await browser.newContext({ offline: true });
const tab = await context.newPage();
const errors = [];
context.on("weberror", (failure) => errors.push(failure.error().message));
context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || errors.push(request.url()));
context.on("dialog", (dialog) => (dialog.type() === "beforeunload" || errors.push(dialog.message())) && dialog.accept());

/** Runs a test with empty storage. It fails if a script does, or if the page asks for anything from elsewhere. */
const openPage = (title, address, body, viewport = { width: 1200, height: 900 }) => test(title, async () => {
  try {
    await tab.setViewportSize(viewport);
    await tab.goto(SITE + address);
    await body(tab);
    assert.deepEqual(errors, []);
    assert.ok(await tab.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page is too wide");
    assert.deepEqual(await tab.$$eval("input, select, textarea", (controls) =>
      controls.filter((control) => !control.labels.length && !control.ariaLabel).map((control) => control.outerHTML)), []);
  } finally {
    errors.length = 0;
    if (process.env.SHOTS) await tab.screenshot({ path: `${process.env.SHOTS}/${title.replace(/\W+/g, "-")}.png` });
    await tab.evaluate(() => localStorage.clear());
  }
});

const assertShows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
const pressButton = (place, name) => place.getByRole("button", { name, exact: true }).click();
const waitUntilIdle = (page) => page.waitForFunction(() => document.getElementById("busy").hidden && document.querySelector("[name=rule]"));
const getRows = (page, name) => page.getByRole("region", { name }).locator("tr")
  .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));
/** Arrives at a question as the Back button would, which is quicker than loading the page. */
async function followLink(page, search) {
  await page.evaluate((address) => {
    history.replaceState(null, "", address);
    dispatchEvent(new Event("popstate"));
  }, search);
  await waitUntilIdle(page);
}
async function getDownload(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), pressButton(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

await openPage("a shared link shows its odds", "calculator.html?rule=baseline&score=9&checks=3", async (page) => {
  await assertShows(page, "#result", "91/216");
  assert.equal((await getRows(page, "The exact odds"))[2], "breaks|42.1%|91/216|1 in 2.37");
  assert.ok(await page.locator(".chart img").evaluate((image) => image.decode().then(() => image.naturalWidth)));
  const words = ["odds", "baseline", "--score", "9", "--checks", "3", "--format"];
  assert.equal(await getDownload(page, "Download CSV"), runMorale(...words, "csv"));
  assert.equal(await getDownload(page, "Download SVG"), runMorale(...words, "svg"));
}, PHONE);

await openPage("the guide opens from the navigation, and fits a phone", "notices.html", async (page) => {
  await page.getByRole("link", { name: "Guide", exact: true }).click();
  await page.getByRole("link", { name: "Performance", exact: true }).click();
  await assertShows(page, "nav [aria-current]", "Guide");
  await assertShows(page, "table", "moldvay-table");
}, PHONE);

await openPage("an impossible cell is blank", "calculator.html?rule=brigade&units=2,7&unshaken=3", async (page) => {
  await assertShows(page, "#result", "cannot exceed units (2)");
  await waitUntilIdle(page);
  assert.deepEqual((await getRows(page, "The exact odds")).slice(1, 3), ["2||||", "7|holds|33.3%|1/3|1 in 3"]);
  assert.deepEqual((await getRows(page, "At a glance")).slice(1), ["2||", "7|33.3%|66.7%"]);
  await followLink(page, "?rule=brigade&units=2,7&unshaken=3&where=result!%3Dwithdraws");
  assert.deepEqual((await getRows(page, "The exact odds")).slice(1), ["2|||", "7|33.3%|1/3|1 in 3"]);
});

await openPage("running totals follow the field's scale", "calculator.html?rule=unit&sp=4", async (page) => {
  await assertShows(page, "#result", "or worse");
  assert.deepEqual((await getRows(page, "The exact odds")).slice(0, 2),
    ["result|chance|fraction|1 in N|or worse|or better", "holds|50.0%|1/2|1 in 2|100%|50.0%"]);
  // 3dA gives 15 in 1 way of 216, 14 in 6, and 6 in 1.
  const table = Array.from({ length: 10 }, (_, i) => `${i + 1},0,15,14,7`).join("%0A");
  await followLink(page, `?rule=mac-test&rating=5&mac=0&state=routing&table=rating,mac,A,B,C%0A${table}`);
  assert.deepEqual((await getRows(page, "The exact odds")).slice(0, 3), ["level|chance|fraction|1 in N|or better|or worse",
    "A|0.5%|1/216|1 in 216|0.5%|100%", "B|2.8%|1/36|1 in 36|3.2%|99.5%"]);
});

await openPage("a distribution has running totals", "calculator.html?rule=2d6", async (page) => {
  await assertShows(page, "#result", "1/36");
  const table = await getRows(page, "The exact odds");
  assert.deepEqual([table[0], table[1], table[7], table[11]], ["total|chance|fraction|1 in N|at least|at most",
    "2|2.8%|1/36|1 in 36|100%|2.8%", "8|13.9%|5/36|1 in 7.2|41.7%|72.2%", "12|2.8%|1/36|1 in 36|2.8%|100%"]);
  await page.getByLabel("dice", { exact: true }).fill("50d6");
  await assertShows(page, "#result", "Show more (51 rows left)");
  await pressButton(page, "Show more (51 rows left)");
  const long = await getRows(page, "The exact odds");
  assert.equal(long.length, 252);
  assert.match(long[2], /^51\|<0.1%\|.*\|1 in 1.61e37\|>99.9%\|<0.1%$/); // 6^50 / 50
});

await openPage("the book's table opens in the calculator", "index.html#baseline-check", async (page) => {
  await page.locator("figure").filter({ has: page.locator("a[href*='baseline&score=2..12&checks=1..5']") }).getByRole("link", { name: "Open in the calculator" }).click();
  await assertShows(page, "#result", "At a glance");
  assert.match((await getRows(page, "At a glance"))[8], /^9\|16.7%\|30.6%\|42.1%\|/);
  const exact = (await getRows(page, "The exact odds")).slice(1);
  assert.ok(exact.includes("9|3|42.1%|91/216|1 in 2.37"));
  // The page rounds as the engine does.
  assert.deepEqual(exact.map((row) => row.split("|")[2]),
    (await getRows(page, "At a glance")).slice(1).flatMap((row) => row.split("|").slice(1)));
});

await openPage("every link gives the book's own figures", "index.html", async (page) => {
  const links = await page.$$eval("a[href^=calc][href*='?']", (all) => all.map((link) => ({
    search: link.search,
    exact: link.title,
    cells: link.closest(".asked") && [...link.closest("figure").querySelectorAll("td > span:not([id])")].map((cell) => cell.textContent),
    outcomes: [...link.closest(".thrown")?.querySelectorAll("span > b") ?? []].map((value) => value.textContent),
  })));
  assert.ok(links.filter(({ cells }) => cells?.length).length > 20);
  const numbers = (texts) => texts.map((text) => parseFloat(text.replace(/^[<>]/, "").replace("−", "-")));
  await page.goto(`${SITE}calculator.html`);
  await waitUntilIdle(page);
  for (const { search, exact, cells, outcomes } of links) {
    await followLink(page, search);
    const shown = await page.evaluate(() => ({
      faults: [...document.querySelectorAll(".fault")].map((fault) => fault.textContent).join(""),
      cells: [...document.querySelector("#result table")?.querySelectorAll("td") ?? []].map((cell) => cell.textContent),
      outcomes: [...document.querySelectorAll(".outcome dd")].map((value) => value.textContent),
    }));
    assert.equal(shown.faults, "", search);
    assert.ok(shown.cells.length + shown.outcomes.length, search);
    if (exact) assert.ok(shown.cells.some((cell) => cell.replace(/^\d+ digits/, "") === exact), search);
    if (search.includes("verb=roll")) for (const value of outcomes) assert.ok(shown.outcomes.includes(value.replace("−", "-")), search);
    if (!cells?.length) continue;
    // The book rounds to whole percentages, and writes <1% and >99%.
    const figures = numbers(shown.cells.filter((cell) => /%$|\.\d\d$/.test(cell)));
    assert.equal(figures.length, cells.length, search);
    numbers(cells).forEach((wanted, i) =>
      assert.ok(Math.abs(wanted - figures[i]) <= (/^[<>]/.test(cells[i]) ? 1 : /%/.test(cells[i]) ? 0.5 : 0), `${search}: ${cells[i]}`));
  }
});

await openPage("a mean has its decimal", "calculator.html?rule=d4-d6-d2&mean", async (page) => {
  await assertShows(page, "#result", "-5/2");
  assert.deepEqual(await getRows(page, "The exact odds"), ["mean|fraction", "-2.50|-5/2"]);
});

await openPage("Back returns to the last question", "calculator.html?rule=baseline&score=9", async (page) => {
  await assertShows(page, "#result", "5/6");
  for (const [checks, fraction] of [["2", "11/36"], ["3", "91/216"]]) {
    await page.fill("[name=checks]", checks);
    await assertShows(page, "#result", fraction);
  }
  await page.selectOption("[name=rule]", "cairn");
  await assertShows(page, ".unfinished [name=wil] + .fault", "missing");
  await page.goBack();
  await assertShows(page, "#result", "91/216");
  assert.equal(await page.inputValue("[name=checks]"), "3");
  await page.goBack();
  await assertShows(page, "#result", /\D5\/6/);
});

await openPage("every rule has a form", "calculator.html", async (page) => {
  for (const { name, inputs } of JSON.parse(runMorale("rules", "--format", "json")).rules) {
    await page.selectOption("[name=rule]", name);
    assert.deepEqual(await page.$$eval("#inputs [name]", (all) => all.map((control) => control.name)),
      inputs.filter(({ when }) => !when).map((input) => input.name));
  }
  await page.selectOption("[name=rule]", "fight");
  await page.selectOption("[name=system]", "cairn");
  for (const [name, value] of [["size", "4"], ["down", "1"], ["wil", "5"]]) await page.fill(`[name=${name}]`, value);
  await assertShows(page, "#result", "3/4");
}, PHONE);

await openPage("a pasted table is used", "calculator.html?rule=mac-test&rating=5&mac=0", async (page) => {
  await page.fill("[name=table]", runMorale("mac-table", "--format", "csv").replace(/,\d+,\d+,\d+(\r?)$/gm, ",3,2,1$1").replaceAll(",", "\t"));
  await assertShows(page, "#result tr", /^A100%/);
});

await openPage("a roll is explained, and can be shared", "calculator.html?rule=baseline&score=8", async (page) => {
  await pressButton(page, "Roll");
  await assertShows(page, ".steps", "2d6 shows");
  const [first, seed] = [await page.textContent("#result"), new URL(page.url()).searchParams.get("seed")];
  for (const { text } of JSON.parse(runMorale("roll", "baseline", "--score", "8", "--seed", seed, "--format", "json")).steps)
    assert.ok(first.includes(text));
  await page.reload();
  await assertShows(page, "#result", first);
  await page.getByText("Your own dice").click();
  await page.getByLabel("your faces").fill("4 5");
  await page.keyboard.press("Enter");
  await assertShows(page, ".steps", "2d6 shows 4, 5");
  await assertShows(page, ".outcome", "breaks");
  assert.equal(await page.locator(".steps a").first().getAttribute("href"), "index.html#baseline-check");
  await page.fill("[name=score]", "9");
  await assertShows(page, ".outcome", "holds");
  await page.reload();
  await assertShows(page, ".outcome", "holds");
  await page.getByLabel("your faces").fill("4 7");
  await pressButton(page, "Use my dice");
  await assertShows(page, "#result", "See the message beside your faces.");
});

await openPage("an error is beside its field", "calculator.html?rule=baseline&score=19", async (page) => {
  await assertShows(page, "[name=score][aria-invalid] + .fault", "score is 19, but must be a whole number from 2 to 12.");
  await page.fill("[name=score]", "7");
  await assertShows(page, "#result", "7/12");
  assert.equal(await page.locator("[aria-invalid]").count(), 0);
  await page.goto(`${SITE}calculator.html?rule=baseline&score=7&chekcs=2`);
  await assertShows(page, "[name=chekcs] + .fault", "checks");
}, PHONE);

await openPage("text stays text", "calculator.html", async (page) => {
  await waitUntilIdle(page);
  for (const query of ["rule=X", "rule=baseline&score=X", "rule=baseline&score=7&X=1", "rule=2d6&by=X", "rule=2d6&rolled=X"]) {
    await followLink(page, `?${query.replace("X", encodeURIComponent(MARKUP))}`);
    await assertShows(page, ".fault", "<img");
    assert.equal(await page.locator("img").count(), 0);
  }
});

await openPage("a long calculation can be cancelled", "calculator.html?rule=baseline&score=7", async (page) => {
  await assertShows(page, "#result", "7/12");
  await waitUntilIdle(page);
  const stopped = new Promise((resolve) => page.workers()[0].on("close", resolve));
  // Cancel as soon as the question has gone to the worker, however fast this machine is.
  await page.evaluate(() => {
    document.querySelector("[name=checks]").value = "1..1000";
    document.querySelector("[name=checks]").dispatchEvent(new Event("input", { bubbles: true }));
    document.getElementById("odds").click();
    document.getElementById("cancel").click();
  });
  await stopped;
  await assertShows(page, "#error-message", "Cancelled.");
  assert.equal(await page.locator("#result table").count(), 0);
  await page.fill("[name=checks]", "2");
  await assertShows(page, "#result", "49/144");
});

async function typeText(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
async function tabTo(page, selector) {
  for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
    assert.ok(presses < 40, `Tab never reaches ${selector}`);
    await page.keyboard.press("Tab");
  }
}

await openPage("the keyboard is enough", "calculator.html", async (page) => {
  await assertShows(page, "#result", "1/36");
  await tabTo(page, "[name=rule]");
  await typeText(page, "ArrowDown ArrowDown");
  await tabTo(page, "[name=score]");
  await typeText(page, "9 Tab Tab 3 Enter");
  await assertShows(page, "#result", "91/216");

  await page.goto(`${SITE}tracker.html`);
  await tabTo(page, "#add");
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor();
  await typeText(page, "o r c s Tab 6 Tab Tab Tab 1 2 Enter");
  await assertShows(page, ".card", "6 of 6");
  await page.locator("dialog").waitFor({ state: "detached" });
  await tabTo(page, ".card .primary");
  await page.keyboard.press("Enter");
  await assertShows(page, ".card", "5 of 6");
  await page.keyboard.press("Enter");
  await assertShows(page, ".card", "4 of 6");
  await tabTo(page, "#undo");
  await page.keyboard.press("Space");
  await assertShows(page, ".card", "5 of 6");
});

async function addGroup(page, values) {
  await pressButton(page, "Add a group");
  for (const [name, value] of Object.entries(values)) await page.fill(`dialog [name=${name}]`, value);
  await pressButton(page, "Add");
}
const findGroup = (page, name) => page.getByRole("region", { name, exact: true });
async function enterFaces(page, faces) {
  await page.getByLabel("your faces").fill(faces);
  await pressButton(page, "Done");
}

await openPage("an encounter is played, kept and passed on", "tracker.html", async (page) => {
  await page.getByLabel("I throw my own dice").check();
  await addGroup(page, { name: "Cave orcs", size: "6", side: "den", score: "19" });
  await assertShows(page, "dialog [name=score] + .fault", "from 2 to 12");
  await page.fill("dialog [name=score]", "8");
  await pressButton(page, "Add");
  await addGroup(page, { name: MARKUP, size: "4", side: "other side", score: "7" });
  await assertShows(page, ".card h2", MARKUP);
  await addGroup(page, { name: "cave Orcs", size: "2", score: "7" });
  await assertShows(page, "dialog [name=name] + .fault", "taken");
  await page.fill("dialog [name=name]", 'The "Old" Guard');
  await pressButton(page, "Add");
  await assertShows(page, "dialog [name=side] + .fault", "needs a side");
  await page.fill("dialog [name=side]", "keep");
  await pressButton(page, "Add");
  await assertShows(page, ".card h2", "The “Old” Guard");

  await pressButton(findGroup(page, "Cave orcs"), "down");
  await enterFaces(page, "4 9");
  await assertShows(page, "dialog [name=rolled] + .fault", "9");
  await enterFaces(page, "4 4");
  await assertShows(page, ".card.holds", "5 of 6");
  await page.getByLabel("How many, for Cave orcs").fill("2");
  await pressButton(findGroup(page, "Cave orcs"), "down");
  await enterFaces(page, "4 5");
  await assertShows(page, ".card.breaks", "3 of 6");
  await page.reload();
  await assertShows(page, ".card.breaks", "3 of 6");
  await pressButton(page, "Undo");
  await assertShows(page, ".card.holds", "5 of 6");
  await findGroup(page, "Cave orcs").getByText("More events").click();
  await pressButton(findGroup(page, "Cave orcs"), "set");
  await page.fill("dialog [name=score]", "2");
  await pressButton(page, "Done");
  await assertShows(page, "#latest", "set score 2");

  const path = `${tempDirectory}/den.game`;
  writeFileSync(path, await getDownload(page, "Save a file"));
  const [orcs] = JSON.parse(runMorale("show", path, "--format", "json")).groups;
  assert.deepEqual([orcs.down, orcs.score, orcs.result], [1, 2, "holds"]);
  runMorale("play", path, "Cave orcs", "flees");

  await page.setInputFiles("#file", "book/samples/den.csv");
  await assertShows(page, "#error-message", /\w/);
  await assertShows(page, ".card.holds", "5 of 6");
  await page.setInputFiles("#file", path);
  await pressButton(page, "Open the file");
  await assertShows(page, ".card.breaks", "5 of 6");
  assert.equal(await getDownload(page, "Save a file"), readFileSync(path, "utf8"));
  assert.equal(await page.locator("img").count(), 0);
  await page.evaluate(() => scrollTo(0, 0));
}, PHONE);

await openPage("the command line's games open, and quick taps all count", "tracker.html", async (page) => {
  await page.setInputFiles("#file", "tests/fixtures/games/ledger-1.game");
  await assertShows(page, ".card.routing", "Line");
  await pressButton(page, "end move");
  await assertShows(page, "#latest", "end-move");
  await pressButton(page, "New game");
  await pressButton(page, "Start afresh");
  await page.locator(".empty").waitFor();
  runMorale("new", `${tempDirectory}/wolves.game`, "inverted", "book/samples/den.csv", "--seed", "1");
  await page.setInputFiles("#file", `${tempDirectory}/wolves.game`);
  await findGroup(page, "wolves").locator(".primary").evaluate((button) => [1, 2, 3].forEach(() => button.click()));
  await assertShows(page, ".card", "4 of 7");
});

const LEDGER = readFileSync("tests/fixtures/games/ledger-1.game", "utf8");
const getStoredGame = (page) => page.evaluate(() => localStorage.getItem("morale.game"));
const openText = (page, text) => page.setInputFiles("#file", { name: "some.game", mimeType: "text/plain", buffer: Buffer.from(text) });

await openPage("a wargame starts from a pasted roster", "tracker.html", async (page) => {
  await pressButton(page, "Start a battle");
  await page.getByLabel("roster").fill(readFileSync("book/samples/ford.csv", "utf8").replace("Rangers", '"Rangers, ""Rogers"""'));
  await pressButton(page, "Start");
  await pressButton(findGroup(page, 'Rangers, "Rogers"'), "loses");
  await page.fill("dialog [name=sp]", "4");
  await pressButton(page, "Done");
  await assertShows(page, ".card.removed", "Rangers");
  await pressButton(page, "New game");
  writeFileSync(`${tempDirectory}/ford.game`, await getDownload(page, "Save it first"));
  assert.equal(JSON.parse(runMorale("show", `${tempDirectory}/ford.game`, "--format", "json")).units[1].state, "removed");
  await pressButton(page, "Start afresh");

  await pressButton(page, "Start a ledger");
  await page.getByLabel("roster").fill("Guard\t\t10\nLine\tRed\t50");
  await pressButton(page, "Start");
  await assertShows(page, "dialog .fault", "from 1 to 10");
  await page.getByLabel("roster").fill("Guard\t\t10\nLine\tRed\t5");
  await pressButton(page, "Start");
  await pressButton(findGroup(page, "Guard"), "fires");
  await page.selectOption("dialog [name=target]", "Line");
  await pressButton(page, "Done");
  await assertShows(page, "#last-event", "Guard fires target Line");
}, PHONE);

await openPage("a file or a stored game that cannot be read costs nothing", "tracker.html", async (page) => {
  const newer = LEDGER.replace('"version":1', '"version":3');
  await openText(page, LEDGER.slice(0, -20));
  await assertShows(page, "#error-message", "cut short");
  const whole = LEDGER.replace(/.*\n$/, "");
  await openText(page, newer);
  await assertShows(page, "#error-message", "newer");
  assert.equal(await getStoredGame(page), whole);

  await page.evaluate((text) => localStorage.setItem("morale.game", text), newer);
  await page.reload();
  await assertShows(page, "#error-message", "newer");
  assert.equal(await page.getByRole("button", { name: /^(Add|Start) / }).count(), 0);
  assert.equal(await getDownload(page, "Save a file"), newer);
  await openText(page, LEDGER);
  await pressButton(page, "Cancel");
  assert.equal(await getStoredGame(page), newer);
}, PHONE);

await openPage("full storage and other tabs lose no event", "tracker.html", async (page) => {
  const leavingIsQuestioned = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openText(page, LEDGER);
  await pressButton(findGroup(page, "Militia"), "charged");
  // A page hears nothing of its own writes, so this is another tab's event that it has missed.
  writeFileSync(`${tempDirectory}/other.game`, LEDGER);
  runMorale("play", `${tempDirectory}/other.game`, "Old Guard", "disordered");
  await page.evaluate((text) => localStorage.setItem("morale.game", text), readFileSync(`${tempDirectory}/other.game`, "utf8"));
  await pressButton(page, "Done");
  await assertShows(page, "#last-event", "Militia charged");
  await assertShows(page, ".card.disordered", "Old Guard");
  assert.equal(await leavingIsQuestioned(), false);

  await page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1)
      try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch { /* too much */ }
  });
  await pressButton(page, "end move");
  await page.locator("#unsaved").waitFor();
  await page.evaluate(() => dispatchEvent(new Event("storage")));
  assert.ok((await getDownload(page, "Save a file")).length > (await getStoredGame(page)).length);
  assert.equal(await leavingIsQuestioned(), true);
}, PHONE);

await openPage("the book fits a phone", "index.html#inverted-roll", async (page) => {
  await assertShows(page, ":target", "The roll");
  await assertShows(page, ".rule:has(#cairn-save) a[href='#fight-lone']", /^\d+\.\d+$/);
  assert.doesNotMatch(await page.textContent("article"), /\bon\schapter|\.\schapter/);
}, PHONE);

await browser.close();
rmSync(tempDirectory, { recursive: true });
