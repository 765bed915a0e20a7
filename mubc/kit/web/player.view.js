// The page: showing the dance, and taking the keys and the buttons.

const SHAPES_SHOWN = 240;
const TAPE_REACH = 16;
const STEPS_PER_FRAME = 1_000_000;
const OPEN_ENDED_SLIDER = 1000;
const SMALLEST_DIAGRAM_SCALE = 0.8;
const LARGEST_DIAGRAM_SCALE = 2.2;
const PACES = [20, 10, 5, 2, 1, 0.5, 0.1, 0.01, 0.001];

const byId = (id) => document.getElementById(id);
const deck = JSON.parse(byId("deck").textContent);
const words = deck.words;
const dance = new Dance(deck);
const numbers = new Intl.NumberFormat(document.documentElement.lang);
let timer = null;
let isPlaying = false;

function text(content, className = "") {
  return Object.assign(document.createElement("span"), { textContent: content, className });
}

function sign(name, className = "") {
  const picture = byId("signs").cloneNode();
  picture.removeAttribute("id");
  picture.setAttribute("class", className);
  picture.innerHTML = `<use href="#${name}"/>`;
  return picture;
}

const more = (count) => (count ? [text(`${numbers.format(count)} ${words.more}`, "more")] : []);
const outcomeName = (outcome) =>
  ["halt", "stuck", "forever", "mistake"].includes(outcome) ? words[outcome] : outcome;

function showRow() {
  // The window moves by pages, so that the row stands still while the ring travels.
  const page = Math.floor((dance.ring - dance.low) / (SHAPES_SHOWN / 2)) - 0.5;
  const latest = dance.high + 1 - SHAPES_SHOWN;
  const from = Math.max(dance.low, Math.min(dance.low + (page * SHAPES_SHOWN) / 2, latest));
  const shapes = dance.cells.subarray(from, Math.min(dance.high + 1, from + SHAPES_SHOWN));
  const row = byId("row");
  const sizeToFit = Math.sqrt((row.clientWidth * innerHeight) / 5 / shapes.length);
  const inOneLine = row.clientWidth / (shapes.length + 1);
  const size = Math.min(innerHeight / 9, inOneLine >= 30 ? inOneLine : Math.min(sizeToFit, 44));
  row.style.setProperty("--size", `${Math.floor(Math.max(size, 18))}px`);
  row.classList.toggle("wrapped", inOneLine < size);
  const signs = Array.from(shapes, (shape, offset) => {
    const cell = Math.floor((from + offset - dance.origin) / deck.width);
    const band = deck.width > 1 && !deck.layout && cell % 2 ? "odd" : "";
    const name = `${size >= 44 ? "shape" : "sign"}-${shape}`;
    return sign(name, from + offset === dance.ring ? "ring" : band);
  });
  const after = dance.high + 1 - from - shapes.length;
  row.replaceChildren(...more(from - dance.low), ...signs, ...more(after));
  row.setAttribute("aria-label", [...dance.spell(shapes)].join(" "));
}

function showTape() {
  const { symbols, head, before, after } = dance.tape(TAPE_REACH);
  const cells = symbols.map((symbol, at) => text(symbol, at === head && dance.stack ? "head" : ""));
  byId("tape").replaceChildren(...more(before), ...cells, ...more(after));
}

function showCard() {
  const activity = dance.canGoOn ? deck.activities[dance.stack - 1] : "";
  Object.assign(byId("activity"), { textContent: activity, className: activity[24] ? "long" : "" });
  byId("card").hidden = !dance.canGoOn;
  byId("ending").hidden = dance.canGoOn;
  if (!dance.canGoOn) {
    const why = dance.stack === 0 ? words.the_end : dance.isTooWide ? words.too_wide : words.paused_end;
    const outcome = Object.assign(document.createElement("strong"), {
      textContent: outcomeName(dance.outcome) ?? `${words.stack} ${dance.stack}`,
    });
    byId("ending").replaceChildren(sign(`numeral-${dance.stack}`), text(why), outcome);
    return;
  }
  const [next, write, move, outcome] = deck.cards[dance.card];
  const shape = dance.cells[dance.ring];
  const direction = move < 0 ? "left" : "right";
  const fields = {
    state: [`numeral-${dance.stack}`, dance.stack],
    shape: [`shape-${shape}`, ""],
    write: [`shape-${write}`, write === shape ? words.unchanged : ""],
    move: [direction, words[direction]],
    next: [`numeral-${next}`, next || outcomeName(outcome)],
  };
  for (const [field, [name, caption]] of Object.entries(fields)) {
    byId(`card-${field}`).replaceChildren(sign(name), text(caption));
  }
}

function showDiagram() {
  const pane = byId("diagram");
  const name = dance.stack ? `${dance.stack}` : `0 ${deck.cards[dance.lastCard][3]}`;
  for (const node of pane.querySelectorAll(".node")) {
    // A long outcome is cut short in the diagram.
    const [shown, cut] = [node.dataset.name, node.dataset.name.endsWith("...")];
    node.classList.toggle("lit", cut ? name.startsWith(shown.slice(0, -3)) : shown === name);
  }
  const [box, view] = [pane.querySelector(".lit"), pane].map((each) => each?.getBoundingClientRect());
  if (box && (box.top < view.top || box.bottom > view.bottom || box.left < view.left || box.right > view.right)) {
    pane.scrollBy(
      (box.left + box.right - view.left - view.right) / 2,
      (box.top + box.bottom - view.top - view.bottom) / 2,
    );
  }
}

// A diagram that would be too small to read scrolls instead, and follows the lit stack.
function sizeDiagram() {
  const picture = byId("diagram").firstElementChild;
  if (!picture) return;
  const { width, height } = picture.viewBox.baseVal;
  picture.style.maxWidth = `${width * LARGEST_DIAGRAM_SCALE}px`;
  picture.style.minWidth = `${width * SMALLEST_DIAGRAM_SCALE}px`;
  picture.style.minHeight = `${height * SMALLEST_DIAGRAM_SCALE}px`;
}

function show() {
  const total = deck.end === null ? "" : ` ${words.of} ${numbers.format(deck.end)}`;
  byId("counter").textContent = `${words.step} ${numbers.format(dance.step)}${total}`;
  byId("slider").max = deck.end ?? Math.max(OPEN_ENDED_SLIDER, dance.step, byId("slider").max);
  byId("slider").value = dance.step;
  byId("play").textContent = isPlaying ? words.pause : words.run;
  byId("last").disabled = deck.end === null;
  showRow();
  showTape();
  showCard();
  showDiagram();
}

// A long way is gone a piece at a time, so that the page stays alive and any key can stop it.
function goTo(step) {
  clearTimeout(timer);
  isPlaying = false;
  if (!dance.approach(Math.max(0, step), STEPS_PER_FRAME)) timer = setTimeout(goTo, 0, step);
  show();
}

function playOn() {
  clearTimeout(timer);
  isPlaying = dance.canGoOn;
  show();
  if (!isPlaying) return;
  const milliseconds = 1000 * byId("pace").value;
  const steps = Math.ceil(30 / milliseconds);
  timer = setTimeout(() => {
    dance.approach(dance.step + steps, STEPS_PER_FRAME);
    playOn();
  }, milliseconds * steps);
}

const actions = {
  first: () => goTo(0),
  back: () => goTo(dance.step - 1),
  next: () => goTo(dance.step + 1),
  last: () => goTo(deck.end ?? dance.step),
  play: () => (isPlaying ? goTo(dance.step) : playOn()),
};
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  PageUp: actions.back,
  ArrowRight: actions.next,
  PageDown: actions.next,
  End: actions.last,
  " ": actions.play,
  g: () => byId("target").select(),
};

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", (event) => {
    action();
    // After a click, space should play, not press this button again.
    if (event.detail) event.currentTarget.blur();
  });
}
addEventListener("keydown", (event) => {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  const isTyping = event.target.matches(event.key === " " ? "#target, select, button" : "#target, select");
  if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(byId("target").valueAsNumber);
  document.activeElement.blur();
});
byId("slider").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
byId("pace").addEventListener("change", () => isPlaying && playOn());
addEventListener("resize", show);

for (const pace of [...new Set([...PACES, deck.pace])].sort((one, other) => other - one)) {
  byId("pace").add(new Option(pace, pace, false, pace === deck.pace));
}
byId("source").hidden = !deck.layout && Object.entries(deck.legend).every(([code, name]) => code === name);
byId("tape-heading").textContent = !deck.layout
  ? words.tape
  : words.tape_simulated + (deck.width > 1 ? `. ${words.tape_in_bits}` : "");
sizeDiagram();
show();
