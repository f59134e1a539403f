// Sharing: links, Back and reloads.

import { paths } from "./reference";
import { expect, PAGE, test } from "./visitor";

test("a shared link holds the question, and Back undoes each edit", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.cell(3, 3).click();
  await visitor.field("Modulus").pressSequentially("1000");
  const count = paths(8, 6, [[0, 4]], [[3, 3]]);
  await expect(visitor.answer).toHaveText(count.slice(-3));
  const link = await visitor.copy("Share");
  expect(link).toBe("latpath.html#n=8&m=6&knight=0,4&block=3,3&mod=1000&v=1");
  await page.reload();
  await expect(visitor.answer).toHaveText(count.slice(-3));
  await visitor.back();
  await expect(visitor.answer).toHaveText(count);
  await visitor.back();
  await expect(visitor.answer).toHaveText("1617");
  await page.goto(new URL(link, PAGE).href);
  await expect(visitor.answer).toHaveText(count.slice(-3));
});

/** A command's flags with their values. Only the order within a repeated flag means anything. */
function byFlag(command: string): string[] {
  const flag = (part: string) => part.split(" ")[0] ?? "";
  return command.split(" --").sort((a, b) => flag(a).localeCompare(flag(b)));
}

// These are stored data. Add to them, and never change one.
test("every name of version 1 keeps its meaning", async ({ visitor }) => {
  const commands = {
    "n=8&m=6&cells=1&knight=1,4&block=2,2&block=3,3&diagonal-steps=1&no-cross=1&band=..3&mod=7":
      "8 6 --cells --knight 1,4 --block 2,2 --block 3,3 --diagonal-steps --no-cross --band ..3 --mod 7",
    "steps=U%3D1,1+D%3D1,-1&keep=y%3E%3D0&from=0,0&to=2n,0&via=1,1&length=..9&for=1..3&force=1":
      "--steps 'U=1,1 D=1,-1' --keep 'y>=0' --from 0,0 --to 2n,0 --via 1,1 --length ..9 --for 1..3 --force",
    "n=4&m=4&disjoint=1&avoid=DD&where=turns+..2&weight=DR+2&total=area&by=R&values=0..2&complement=1&probability=1":
      "4 4 --disjoint --avoid DD --where turns ..2 --weight DR 2 --total area --by R --values 0..2 --complement --probability",
    "family=dyck&n=4&mean=height&stop=y%3D9": "dyck 4 --mean height --stop y=9",
    "grid=..%0A.x&walls=x&blocks=0+1&bounds=0+1":
      "--grid <(printf '%s\\n' .. .x) --walls x --blocks <(printf '%s\\n' '0 1') --bounds <(printf '%s\\n' '0 1')",
  };
  for (const [link, words] of Object.entries(commands)) {
    await visitor.open(`${link}&v=1`);
    await expect
      .poll(async () => byFlag(await visitor.text("Command").innerText()))
      .toEqual(byFlag(`latpath count ${words}`));
  }
  await visitor.open("n=2&m=2&nth=1&v=1");
  await expect(visitor.text("The path’s steps")).toHaveText("DRDR");
  await visitor.open("n=10&m=10&no-cross=1&seed=1&v=1");
  await expect(visitor.text("The path’s steps")).toHaveText("RRRDRDRDRRRDDDRDDDRD");
  await visitor.open("view=judge&problem=hdu2067&input=3+-1&judge-mod=7&judge-force=1&v=1");
  await expect(visitor.text("Output")).toHaveText("1 3 3");
  await visitor.open("view=bug&checked=1&case=6+7+3+4%0A&printed=17&v=1");
  await expect(visitor.field("Your output 1")).toHaveValue("17");
  await visitor.open("view=bug&diagnosed=hdu2067&v=1");
  await expect(visitor.text("Input 1")).toContainText("-1");
});

test("a damaged link gives a message and the default board", async ({ visitor, page }) => {
  const damaged = [
    "n=9&m=9&knight=0,",
    "n=9&m=9&v=",
    "n=9&n=8&m=9&v=1",
    "n=9&m=9&knigt=1,1&v=1",
    "n=9&m=9&no-cross=0&v=1",
    "n=9&m=9&keep=y%3&v=1",
    "n=9&m=9&mod&v=1",
    "view=other&v=1",
    "view=bug&checked=3&v=1",
  ];
  for (const link of [...damaged, "n=9&m=9&v=2"]) {
    await visitor.open(link);
    await expect(page.getByRole("alert")).toContainText(link.endsWith("2") ? "newer" : "damaged");
    await expect(visitor.answer).toHaveText("1617");
  }
});

test("text from a link stays text", async ({ visitor, page }) => {
  const markup = "<b id=bold>'$HOME</b>";
  const links: Record<string, string>[] = [
    { n: "2", m: "2", by: markup },
    { n: markup, m: "2" },
    { view: "judge", input: markup.replace(" ", "/") },
  ];
  for (const link of links) {
    await visitor.open(new URLSearchParams({ ...link, v: "1" }).toString());
    await expect(page.getByRole("alert")).toContainText("$HOME</b>");
    await expect(page.locator("[id^=bold]")).toHaveCount(0);
  }
});

test("an input too long for a link survives a reload", async ({ visitor, page }) => {
  await visitor.open("view=judge&v=1");
  await visitor.field("Input").fill(`8 6${" ".repeat(120_000)}0 4`);
  await page.reload();
  await expect(visitor.text("Output")).toHaveText("1617");
  await visitor.button("Share").click();
  await expect(page.getByText("too long for a link")).toBeVisible();
});

test("a bare switch is on", async ({ visitor }) => {
  await visitor.open("n=3&m=3&no-cross&v=1");
  await expect(visitor.answer).toHaveText("10");
});

test("a link holds only the view on show, and a reload all three", async ({ visitor, page }) => {
  await visitor.open("n=3&m=3&v=1");
  await visitor.button("Judge’s input").click();
  await visitor.field("Input").fill("4 8 2 4");
  expect(await visitor.copy("Share")).toBe("latpath.html#view=judge&input=4+8+2+4&v=1");
  await visitor.button("Find my bug").click();
  await visitor.field("Your output 1").fill("7777");
  await page.getByRole("radio", { name: /rabbit/ }).check();
  expect(await visitor.copy("Share")).toBe("latpath.html#view=bug&diagnosed=hdu2067&v=1");
  await visitor.button("Board").click();
  expect(await visitor.copy("Share")).toBe("latpath.html#n=3&m=3&v=1");
  expect(page.url()).toBe(`${PAGE}#n=3&m=3&v=1`);

  await page.reload();
  await visitor.button("Judge’s input").click();
  await expect(visitor.field("Input")).toHaveValue("4 8 2 4");
  await visitor.button("Find my bug").click();
  await page.getByRole("radio", { name: /pawn/ }).check();
  await expect(visitor.field("Your output 1")).toHaveValue("7777");
});

test("no link is offered for an open file", async ({ visitor, page }) => {
  await visitor.open("view=judge&v=1");
  const file = { name: "pawn.in", mimeType: "text/plain", buffer: Buffer.from("8 6 0 4") };
  await page.locator("input[type=file]").setInputFiles(file);
  await visitor.button("Share").click();
  await expect(page.getByText("A link cannot hold a file")).toBeVisible();
});

for (const press of ["down", "press"] as const) {
  // Firefox's driver does not repeat a key that is held.
  const tag = press === "down" ? ["@chromium"] : [];
  test(`a reload keeps a flood of edits by key ${press}`, { tag }, async ({ visitor, page }) => {
    await visitor.open("view=judge&v=1");
    await visitor.field("Input").focus();
    for (let count = 0; count < 260; count++) await page.keyboard[press]("7");
    await page.reload();
    await expect(visitor.field("Input")).toHaveValue("7".repeat(260));
  });
}

test("typing and then deleting are two steps for Back", async ({ visitor }) => {
  await visitor.open("view=judge&v=1");
  const box = visitor.field("Input");
  await box.pressSequentially("8 6 0 4");
  await box.press("Backspace");
  await box.press("ControlOrMeta+a");
  await box.press("Backspace");
  for (const text of ["8 6 0 ", "8 6 0 4"]) {
    await visitor.back();
    await expect(box).toHaveValue(text);
  }
});
