// Plays easy practice games of Numble as fast as the page takes the keys.
const all = (selector) => [...document.querySelectorAll(selector)];

/** Waits for a change in the page after which `holds` is true. */
const until = (holds) =>
  new Promise((done) => {
    const check = () => holds() && (observer.disconnect() ?? done());
    const observer = new MutationObserver(check);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    check();
  });

const SUMS = Array.from({ length: 400 }, (_, n) => [(n % 20) + 1, Math.floor(n / 20) + 1]).flatMap(
  ([a, b]) => [`${a}+${b}=${a + b}`, ...(a > b ? [`${a}-${b}=${a - b}`] : [])],
);

async function playGame() {
  const tiles = all("[data-row]:first-child [data-tile]").map((tile) => tile.dataset.tile);
  const fits = (sum) => sum.length === tiles.length && sum.indexOf("=") === tiles.indexOf("=");
  for (const [row, sum] of SUMS.filter(fits).entries()) {
    if (all(".key:disabled").length > 0) break;
    for (const key of [...sum, "Enter"]) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
    await until(() => all("[data-row]:has([data-mark])").length > row);
  }
  all(".status .primary")[0].click();
  await until(() => all("[data-row] [data-mark]").length === 0);
}

window.playGames = async (games) => {
  for (let game = 0; game < games; game++) await playGame();
};
