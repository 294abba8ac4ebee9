import type { Screen } from "../../api/screen.js";
import { artworkFor } from "./artwork.js";

// The largest texture that every WebGL device in use can hold.
const longestSide = 4096;

type Size = [width: number, height: number];

function pixelSizeOf({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Size {
  const estimate: Size = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
  // The exact count spares the browser a blurring resample, but Safari has none and device emulation misreports it.
  const exact = devicePixelContentBoxSize?.[0];
  const [width, height] =
    exact && Math.abs(exact.inlineSize - estimate[0]) < 2 ? [exact.inlineSize, exact.blockSize] : estimate;
  const shrink = Math.min(1, longestSide / Math.max(width, height));
  return [Math.round(width * shrink), Math.round(height * shrink)];
}

/** Keeps the canvas's pixels and art in step with the box that it fills. Returns the way to stop. */
export function keepCanvasFitted(box: Element, screen: Screen, onFitted: () => void): () => void {
  let wanted: Size | undefined;
  let busy = false;

  // One at a time: while a window is dragged, the sizes that pass meanwhile are skipped.
  async function catchUp(): Promise<void> {
    busy = true;
    try {
      for (let fitted: Size | undefined; wanted && wanted !== fitted;) {
        fitted = wanted;
        const artwork = await artworkFor(screen, ...fitted);
        if (!wanted) return;
        screen.dress(artwork);
        onFitted();
      }
    } finally {
      busy = false;
    }
  }

  const observer = new ResizeObserver(([entry]) => {
    const size = pixelSizeOf(entry!);
    wanted = size.includes(0) ? undefined : size;
    if (!busy) void catchUp();
  });
  const seesDensity = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(box, { box: seesDensity ? "device-pixel-content-box" : "content-box" });
  return () => {
    observer.disconnect();
    wanted = undefined;
  };
}
