/* How well a visual check tells JPEG noise from small real changes, on a page that Chromium draws. */

import { launchBrowser, phoneSession } from "@tapproof/devices";
import { type Bitmap, compareBitmaps } from "@tapproof/engine";
import { bitmapCodec } from "@tapproof/runner";

const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>
  body { margin: 0; font: 16px sans-serif; color: #222; background: #fff }
  main { padding: 12px } p { margin: 12px 0; min-height: 20px }
  header { padding: 16px; background: #d6336c; color: #fff; font-weight: bold }
  button { font: inherit; padding: 10px 24px; border: 0; border-radius: 8px; background: #1c7ed6; color: #fff }
</style>
<header>Checkout 结算</header><main>
<p id="total">Total 128.00</p><p id="small" style="font-size:12px">Order 4086, 25 items</p>
<p id="grey" style="font-size:13px;color:#888">Arrives on 13 May</p><p id="chinese">已支付 3 件商品</p>
<p id="red" style="color:#e03131">Only 6 left</p><p id="word">Payment sent</p>
<p><button id="pay">Pay</button> <span id="dot" style="display:inline-block;width:6px;height:6px;border-radius:3px;background:#f03e3e"></span></p>
<div id="card" style="height:60px;border:1px solid #ccc;background:#f8f9fa"></div>
<p id="dark" style="padding:12px;background:#111;color:#4dabf7">Balance 70</p>
<div style="height:120px;background:conic-gradient(#f59f00,#7048e8,#0ca678,#f59f00)"></div></main>`;

const text = (id: string, words: string): string => `${id}.textContent = "${words}"`;
const changes: Record<string, string> = {
  "8 to 6, 16 px": text("total", "Total 126.00"),
  "point to comma": text("total", "Total 128,00"),
  "8 to 0, 12 px": text("small", "Order 4006, 25 items"),
  "25 to 26, 12 px": text("small", "Order 4086, 26 items"),
  "13 to 18, grey, 13 px": text("grey", "Arrives on 18 May"),
  "已 to 己": text("chinese", "己支付 3 件商品"),
  "6 to 8, red": text("red", "Only 8 left"),
  "70 to 78, blue on black": text("dark", "Balance 78"),
  "text turns bold": 'word.style.fontWeight = "bold"',
  "text turns red": 'word.style.color = "#c92a2a"',
  "text turns grey": 'word.style.color = "#777"',
  "text moves 1 px": 'word.style.marginLeft = "1px"',
  "button moves 1 px": 'pay.style.translate = "0 1px"',
  "button a shade lighter": 'pay.style.background = "#228be6"',
  "button loses its corners": 'pay.style.borderRadius = "0"',
  "6 px dot goes": 'dot.style.visibility = "hidden"',
  "6 px dot turns green": 'dot.style.background = "#37b24d"',
  "hairline goes": 'card.style.borderColor = "#f8f9fa"',
  "card a shade darker": 'card.style.background = "#e9ecef"',
};

/** The browser device uses 70. A phone falls back to 50, and then 30, for a picture that is too large. */
const qualities = [70, 90, 50, 30];
/** An element that has moved lies differently on JPEG's grid of blocks. */
const offsets = [0, 3, 5, 12];

const browser = await launchBrowser();
const page = await (await phoneSession(browser)).newPage();

async function picture(change: string, quality: number, offset = 0): Promise<Bitmap> {
  await page.setContent(html);
  await page.evaluate(`${change}; document.body.style.marginTop = "${offset}px"`);
  const { data, width } = await bitmapCodec.decode(await page.screenshot({ type: "jpeg", quality }));
  const height = 800;
  return { data: data.subarray(4 * width * offset, 4 * width * (offset + height)), width, height };
}

const baseline = await picture("", 70);
const differing = async (...how: Parameters<typeof picture>): Promise<number> =>
  compareBitmaps(baseline, await picture(...how))?.count ?? Number.NaN;

console.log("Pixels that differ from a baseline of quality 70, by the quality of the new picture.");
const rows: Record<string, Record<string, number>> = {};
let wrong = 0;
for (const [name, change, offset] of [
  ...offsets.map((by) => [`unchanged, ${by} px down the grid`, "", by] as const),
  ...Object.entries(changes).map(([name, change]) => [name, change, 0] as const),
]) {
  const row: Record<string, number> = {};
  for (const quality of qualities) {
    const count = await differing(change, quality, offset);
    row[`q${quality}`] = count;
    if (count > 0 !== (change !== "") && quality >= 50) wrong++;
  }
  rows[name] = row;
}
await browser.close();
console.table(rows);
console.log(`${wrong} wrong at quality 50 or above.`);
process.exitCode = wrong > 0 ? 1 : 0;
