// Stores the game's text in the browser, and never overwrites a version that it has not read.

const GAME = "morale.game";
/** What storage held when this page last read or wrote it. @type {string | null} */
let lastStoredText = null;
/** The game's file, even if the engine cannot read it; and whether closing the page would lose it. */
export const currentGameText = { text: "", atRisk: false };

/** @param {string} key */
export function readStoredValue(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // the user has disabled storage
  }
}

/** False if storage is full or off. @param {string} key @param {string} text */
export function writeStoredValue(key, text) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** Takes up what another tab or an earlier visit has stored. True if that is news. */
export function loadStoredGame() {
  const stored = readStoredValue(GAME);
  if (stored === lastStoredText || currentGameText.atRisk) return false;
  lastStoredText = stored;
  currentGameText.text = stored ?? "";
  return true;
}

/** @param {string} text */
export function storeGame(text) {
  const written = readStoredValue(GAME) === lastStoredText && writeStoredValue(GAME, text);
  if (written) lastStoredText = text || null;
  Object.assign(currentGameText, { text, atRisk: Boolean(text) && !written });
}

addEventListener("beforeunload", (event) => currentGameText.atRisk && event.preventDefault());
