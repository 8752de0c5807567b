import type { Imaging } from "@tapproof/engine";
import { drawMarks } from "./marks.ts";
import { ocr } from "./ocr/ocr.ts";

export const imaging: Imaging = {
  ocr,

  async render(frame, size, marks) {
    // Only a run that calls a model pays for loading the native library.
    const { default: sharp } = await import("sharp");
    return (
      sharp(frame.image)
        .resize(size.width, size.height, { fit: "fill" })
        .composite(marks.length > 0 ? [{ input: Buffer.from(drawMarks(marks, size)), left: 0, top: 0 }] : [])
        // Subsampled colour would smear the thin outlines and the digits.
        .jpeg({ quality: 80, chromaSubsampling: "4:4:4" })
        .toBuffer()
    );
  },

  async cover({ image, width, height }, boxes) {
    const { default: sharp } = await import("sharp");
    const rects = boxes.map(
      (box) => `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}"/>`,
    );
    const paint = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="#444">${rects.join("")}</svg>`;
    return sharp(image)
      .resize(width, height, { fit: "fill" })
      .composite([{ input: Buffer.from(paint), left: 0, top: 0 }])
      .jpeg({ quality: 70 })
      .toBuffer();
  },
};
