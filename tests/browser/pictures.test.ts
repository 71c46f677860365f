import sharp from "sharp";
import { expect, test } from "vitest";
import { PLATE, readManifest, renderFace } from "../../scripts/art/faces.ts";
import { stagehand } from "../support/tour.ts";
import { deal } from "./deal.ts";
import { PHONE, play } from "./player.ts";

const SIDE = 24;

const distance = (a: Buffer, b: Buffer) => a.reduce((sum, it, at) => sum + (it - b[at]) ** 2, 0);

/** Tells which of a set's SVGs a tile's picture looks most like. */
async function recognizer(set: string) {
  const faces = await Promise.all(
    readManifest(set).faces.map(async ({ id, name }) => ({
      name: name.en,
      pixels: await renderFace(set, id, SIDE).raw().toBuffer(),
    })),
  );
  return async (url: string) => {
    const picture = sharp(Buffer.from(url.split(",")[1], "base64"));
    const { width, height } = await picture.metadata();
    const side = Math.round(0.82 * Math.min(width, height));
    const [left, top] = [width - side, height - side * 1.085].map((gap) => Math.round(gap / 2));
    const face = picture.extract({ left, top, width: side, height: side }).resize(SIDE);
    const shown = await face.flatten({ background: PLATE }).raw().toBuffer();
    const apart = faces.map(({ pixels }) => distance(pixels, shown));
    return faces[apart.indexOf(Math.min(...apart))].name;
  };
}

/** Each tile's picture, and the name that a screen reader gives its cell. The board is upright. */
const tilesOf = ({ page }) =>
  page.$$eval("[data-tile]", (tiles) =>
    tiles.map((tile) => ({
      url: tile.querySelector("img").src,
      name: document.querySelectorAll("[role=row]")[tile.dataset.row].children[tile.dataset.col]
        .ariaLabel,
    })),
  );

async function expectTrueFaces(game, set: string) {
  const recognize = await recognizer(set);
  async function wrongFaces() {
    const tiles = await tilesOf(game);
    expect(tiles).toHaveLength(72);
    const seen = await Promise.all(tiles.map(({ url }) => url && recognize(url)));
    return tiles.map(({ name }) => name).filter((name, index) => name !== seen[index]);
  }
  await expect.poll(wrongFaces).toEqual([]);
}

test("every tile shows the face that it is named for, whatever has happened", async () => {
  const game = await play();
  await game.paste(deal(12, 6, 36).text);
  await expectTrueFaces(game, "mooncakes");

  await game.call("shuffle");
  await stagehand(game).settled();
  await expectTrueFaces(game, "mooncakes");

  for (const tileSet of ["animals", "plain"]) {
    await stagehand(game).change({ tileSet });
    expect(await game.count("[data-tile] img:not([src])")).toBe(0);
    await expectTrueFaces(game, tileSet);
  }

  await game.call("undo");
  await game.page.setViewportSize({ width: 800, height: 600 });
  await expectTrueFaces(game, "plain");
});

test("zooming in repaints the tiles finer", async () => {
  const game = await play(PHONE);
  await game.paste(deal(16, 24, 36).text);
  const fineness = () =>
    game.page.$eval(
      "[data-tile] img[src]",
      (image) => image.naturalWidth / image.getBoundingClientRect().width,
    );
  await game.see("[data-tile] img[src]");
  await game.page.keyboard.press("+");
  await game.see(".zoomed");
  await game.still();
  await expect.poll(fineness).toBeGreaterThanOrEqual(1);
});

test("a selected tile is drawn without loading anything more", async () => {
  // Cells of 96 pixels just fit one sheet, and a raised plate is larger than its cell.
  const game = await play({ viewport: { width: 640, height: 900 }, deviceScaleFactor: 1.6 });
  await game.see("[data-tile] img[src]");
  await game.still();
  await game.page.route("**/*.webp", () => {});
  await game.tap([4, 4]);
  const opacityInTheMiddle = () =>
    game.page.$eval("[data-selected] canvas", (canvas) => {
      const pen = canvas.getContext("2d");
      return pen.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
    });
  await game.see("[data-selected] canvas");
  await expect.poll(opacityInTheMiddle).toBe(255);
});

test("the tiles are shown in a webview that declines to decode ahead of time", async () => {
  const game = await play();
  await game.page.addInitScript(() => {
    const { decode } = Image.prototype;
    Image.prototype.decode = async function () {
      await decode.call(this);
      throw new DOMException("No room", "EncodingError");
    };
  });
  await game.page.reload();
  await expect.poll(() => game.pictures("[data-tile]")).toBe(9);
});
