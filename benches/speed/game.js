// Makes up the screenshot of a game that shows a picture as a sliding puzzle. This runs in the page.

/**
 * The game's size, shuffle, scale, borders and colours all follow from `seed`.
 *
 * @param {{ data: string, type: string, seed: number }} wanted The picture in base64, which is cut square or set on a plain ground.
 */
export async function makeUpGame({ data, type, seed }) {
  const draw = async (index) => new Uint32Array(await crypto.subtle.digest("SHA-256", new Uint32Array([seed, index])));
  const dice = (await Promise.all(Array.from({ length: 8 }, (_, index) => draw(index)))).flatMap((it) => [...it]);
  const between = (least, most) => least + (dice.pop() / 2 ** 32) * (most - least);
  const whole = (least, most) => Math.floor(between(least, most + 1));
  const canvas = (width, height, colour) => {
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    Object.assign(pen, { fillStyle: colour, imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
    return pen;
  };
  const colour = (darkest, lightest) => `hsl(${whole(0, 359)} ${whole(0, 70)}% ${whole(darkest, lightest)}%)`;
  const jpeg = (pen) => pen.canvas.toDataURL("image/jpeg", between(0.5, 0.9)).split(",")[1];

  const file = new Blob([Uint8Array.fromBase64(data)], { type });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode();
  const [art, scale] = [canvas(900, 900, colour(60, 95)), 900 / Math.min(image.width, image.height)];
  const [wide, high] = [image.width * scale, image.height * scale];
  art.drawImage(image, (900 - wide) * between(0.25, 0.75), (900 - high) * between(0.25, 0.75), wide, high);

  const across = whole(3, 5);
  const count = across * across;
  const piece = (home) => [home % across, Math.floor(home / across), 1, 1].map((it) => (it * 900) / across);
  const homes = Array.from({ length: count }, (_, home) => [dice.pop(), home]).sort(([a], [b]) => a - b).map(([, home]) => home);
  const missing = whole(0, 3) ? count - 1 : whole(0, count - 1);

  const width = whole(400, 1100);
  const [shot, side] = [canvas(width, Math.round(1.5 * width), colour(5, 40)), width * between(0.65, 0.92)];
  const [left, top, pitch] = [(width - side) / 2, width * between(0.1, 0.5), side / across];
  // A game either shrinks each piece to fit inside its border, or lets the border cover it.
  const [border, shrinks, rounding] = [pitch * between(0.005, 0.04), whole(0, 1), pitch * between(0, 0.08)];
  for (const [cell, home] of homes.entries()) {
    const [x, y] = [left + (cell % across) * pitch, top + Math.floor(cell / across) * pitch];
    const face = [x + border, y + border, pitch - 2 * border, pitch - 2 * border];
    shot.save();
    shot.beginPath();
    shot.roundRect(...face, rounding);
    shot.clip();
    if (home !== missing) shot.drawImage(art.canvas, ...piece(home), ...(shrinks ? face : [x, y, pitch, pitch]));
    shot.restore();
  }
  const finishedSide = whole(240, 800);
  const finished = canvas(finishedSide, finishedSide, "white");
  finished.drawImage(art.canvas, 0, 0, finishedSide, finishedSide);

  const spots = Array.from({ length: count }, (_, home) => {
    const small = canvas(12, 12, "white");
    small.drawImage(art.canvas, ...piece(home), 0, 0, 12, 12);
    return small.getImageData(0, 0, 12, 12).data;
  });
  const alike = spots.map((a) => spots.map((b) => a.every((level, index) => Math.abs(level - b[index]) <= 8)));
  const frame = [left, top, left + side, top + side].map((edge) => (edge + between(-4, 4)) / width);
  return { shot: jpeg(shot), finished: jpeg(finished), across, homes, missing, alike, frame };
}
