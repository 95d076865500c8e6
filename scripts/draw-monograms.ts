/**
 * Draws the 36 monograms that stand for agents in ERC-8004 files.
 * Run `npx tsx scripts/draw-monograms.ts` with `chromium` on the PATH, and commit the pictures.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const CHARACTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const SIZE = 256;
const BACKGROUND = '#0f4d3f';
const FONT = '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const FOLDER = new URL('../server/assets/monograms/', import.meta.url);

const font = readFileSync(createRequire(import.meta.url).resolve(FONT), 'base64');

/** Trimming the line to cap height centres the capital itself, not the space around it. */
const STYLE = `
  @font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${font}) }
  body { margin: 0; height: ${SIZE}px; display: grid; place-items: center; background: ${BACKGROUND} }
  div { font: 600 ${SIZE * 0.6}px Inter; color: white; text-box: trim-both cap alphabetic }
`;

const browser = await chromium.launch({
  executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-lcd-text'],
});
try {
  const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
  for (const character of CHARACTERS) {
    await page.setContent(`<!doctype html><style>${STYLE}</style><div>${character.toUpperCase()}</div>`);
    await page.evaluate('document.fonts.load("1em Inter")');
    await page.screenshot({ path: fileURLToPath(new URL(`${character}.png`, FOLDER)) });
  }
} finally {
  await browser.close();
}
