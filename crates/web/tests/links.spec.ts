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
  expect(link).toBe(`${PAGE}#n=8&m=6&knight=0,4&block=3,3&mod=1000&v=1`);
  await page.reload();
  await expect(visitor.answer).toHaveText(count.slice(-3));
  await page.goBack();
  await expect(visitor.answer).toHaveText(count);
  await page.goBack();
  await expect(visitor.answer).toHaveText("1617");
  await page.goto(link);
  await expect(visitor.answer).toHaveText(count.slice(-3));
});

// These are stored data. Add to them, and never change one.
test("every name of version 1 keeps its meaning", async ({ visitor }) => {
  const commands = {
    "n=8&m=6&cells=1&knight=1,4&block=2,2&block=3,3&diagonal-steps=1&no-cross=1&band=..3&mod=7":
      "8 6 --cells --knight 1,4 --block 2,2 --block 3,3 --diagonal-steps --no-cross --band ..3 --mod 7",
    "steps=U%3D1,1+D%3D1,-1&keep=y%3E%3D0&from=0,0&to=2n,0&via=1,1&length=..9&for=1..3&force=1":
      "--steps 'U=1,1 D=1,-1' --keep 'y>=0' --from 0,0 --to 2n,0 --via 1,1 --length ..9 --for 1..3 --force",
    "n=4&m=4&disjoint=1&avoid=DD&where=turns+..2&weight=DR+2&total=area&by=R&values=0..2&complement=1&probability=1":
      "4 4 --disjoint --avoid DD --where turns ..2 --weight DR 2 --total area --by R --values 0..2 --complement --probability",
    "grid=..%0A.x&walls=x&blocks=0+1&bounds=0+1":
      "--grid <(printf '%s\\n' .. .x) --walls x --blocks <(printf '%s\\n' '0 1') --bounds <(printf '%s\\n' '0 1')",
  };
  for (const [link, words] of Object.entries(commands)) {
    await visitor.open(`${link}&v=1`);
    await expect(visitor.text("Command")).toHaveText(`latpath count ${words}`);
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
