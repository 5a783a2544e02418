// Draws the pieces of `art.svg`, so that the game need not bring a renderer of its own.

const pieces = new Map<string, HTMLImageElement>();
const easel = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;

export async function loadArt(): Promise<void> {
  const art = await (await fetch(new URL("art.svg", import.meta.url))).text();
  const sheet = new DOMParser().parseFromString(art, "image/svg+xml");
  for (const { id } of sheet.querySelectorAll("defs > g")) {
    const svg = art.replace("<svg ", '<svg width="64" height="64" ').replace("</svg>", `<use href="#${id}"/></svg>`);
    pieces.set(id, Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
  }
  await Promise.all([...pieces.values()].map((image) => image.decode()));
}

export function drawPiece(id: string, side: number): Uint8Array {
  Object.assign(easel.canvas, { width: side, height: side });
  easel.drawImage(pieces.get(id)!, 0, 0, side, side);
  return new Uint8Array(easel.getImageData(0, 0, side, side).data.buffer);
}
