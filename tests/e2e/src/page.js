// Put before every script that a test runs in the page.
// biome-ignore lint/correctness/noUnusedVariables: the script that follows uses it.
const page = {
  all: (selector, root = document) => [...root.querySelectorAll(selector)],

  text: (selector) =>
    page
      .all(selector)
      .map((element) => element.textContent)
      .join(" "),

  name: (element) => (element.getAttribute("aria-label") ?? element.textContent).trim(),

  /** What a failed wait reports. */
  state: () => [location.href, document.readyState, document.body?.textContent],

  keepErrors() {
    window.errors = [];
    console.error = (...said) => window.errors.push(said.join(" "));
    addEventListener("error", (event) => console.error(event.message, event.error?.stack));
    addEventListener("unhandledrejection", (event) => console.error(event.reason));
  },

  /** Those that made the page load itself again are in the session's storage. */
  errors: () => [sessionStorage.getItem("stops"), ...(window.errors ?? [])].filter(Boolean),

  rows: (symbol) =>
    page
      .all("[data-board] [data-row]")
      .map((row) => page.all("[data-tile]", row).map(symbol).join("")),

  /** The control in the topmost layer that has this name, or else one whose name starts so. */
  control(name) {
    const layer = page.all("dialog[open]").at(-1) ?? document;
    const controls = page
      .all("button:enabled, a, input, summary, [role^=menuitem]", layer)
      .filter((control) => !control.closest("[inert]") && control.getClientRects().length > 0);
    return (
      controls.find((control) => page.name(control) === name) ??
      controls.find((control) => page.name(control).startsWith(name))
    );
  },

  /** Where to click an element, and whether twice means two. `null` while it cannot be pressed. */
  reach(element) {
    if (!element) return null;
    element.scrollIntoView({ block: "nearest" });
    const isMoving = element
      .closest("dialog")
      ?.getAnimations()
      .some((a) => a.playState === "running");
    const box = element.getBoundingClientRect();
    const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    const repeats = element.closest("[data-repeats]") !== null;
    const isArriving = !repeats && element.closest("[data-arriving]");
    if (isMoving || isArriving || !element.contains(document.elementFromPoint(...point))) {
      return null;
    }
    return [...point, repeats];
  },

  isStill: () =>
    document.fonts.status === "loaded" &&
    // A dialog's fade is not among the animations until its style has been worked out.
    page.all("dialog[open]").every((dialog) => getComputedStyle(dialog).opacity === "1") &&
    document
      .getAnimations()
      .every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity),

  nextPaint: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

  /** Of these rules, or of all. */
  async breaches(rules) {
    // Describing each element that passed takes longer than checking it.
    const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  },

  /** Pseudo-elements that are animated and have no content, which WebKit never frees. */
  emptyAnimations: () =>
    page.all("*").flatMap((element) =>
      ["::before", "::after"]
        .map((pseudo) => getComputedStyle(element, pseudo))
        .filter(({ animationName, content }) => animationName !== "none" && content === "none")
        .map(({ animationName }) => `${animationName} on ${element.outerHTML}`),
    ),

  outOfSight: (selector) =>
    page
      .all(selector)
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const isInside =
          box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return !isInside || !element.contains(onTop);
      })
      .map((element) => element.outerHTML),
};
