// The dance: playing cards forwards and backwards, and reading the row through the legend.

const REMEMBERED_STEPS = 1 << 21;
const LONGEST_ROW = 1 << 26;
const [ZERO, STAR, WALL] = [0, 4, 5];
const GREW = 1 << 8;

class Dance {
  constructor(deck) {
    this.deck = deck;
    [this.nexts, this.writes, this.moves] = [0, 1, 2].map((field) =>
      Int8Array.from(deck.cards, (card) => card[field]));
    // Recent cards, to step back by. Further back than these, the dance is played again.
    this.history = new Uint16Array(REMEMBERED_STEPS);
    this.restart();
  }

  restart() {
    this.cells = Uint8Array.from(this.deck.row, (shape) => this.deck.shapes.indexOf(shape));
    this.origin = this.low = this.step = this.earliest = 0;
    this.high = this.cells.length - 1;
    this.ring = this.deck.ring;
    this.stack = 1;
  }

  get isTooWide() {
    return this.high - this.low >= LONGEST_ROW;
  }

  get canGoOn() {
    return this.stack > 0 && this.step < (this.deck.end ?? Infinity) && !this.isTooWide;
  }

  get card() {
    return (this.stack - 1) * 6 + this.cells[this.ring];
  }

  get lastCard() {
    return this.history[(this.step - 1) % REMEMBERED_STEPS] & ~GREW;
  }

  forward() {
    if (this.ring === 0 || this.ring === this.cells.length - 1) this.widen();
    const card = this.card;
    this.cells[this.ring] = this.writes[card];
    this.ring += this.moves[card];
    this.stack = this.nexts[card];
    const grew = this.ring < this.low || this.ring > this.high;
    if (this.ring < this.low) this.low--;
    if (this.ring > this.high) this.high++;
    this.history[this.step++ % REMEMBERED_STEPS] = grew ? card | GREW : card;
    if (this.step - this.earliest > REMEMBERED_STEPS) this.earliest++;
  }

  backward() {
    const entry = this.history[--this.step % REMEMBERED_STEPS];
    const card = entry & ~GREW;
    if (entry & GREW) this.moves[card] < 0 ? this.low++ : this.high--;
    this.ring -= this.moves[card];
    this.cells[this.ring] = card % 6;
    this.stack = Math.floor(card / 6) + 1;
  }

  widen() {
    const margin = 64 + (this.cells.length >> 1);
    const wider = new Uint8Array(this.cells.length + 2 * margin);
    wider.set(this.cells, margin);
    this.cells = wider;
    for (const place of ["origin", "low", "high", "ring"]) this[place] += margin;
  }

  // Take at most `budget` steps towards `target`, and tell whether that is as near as it gets.
  approach(target, budget) {
    if (target < this.earliest) this.restart();
    for (; budget > 0 && this.step > target; budget--) this.backward();
    for (; budget > 0 && this.step < target && this.canGoOn; budget--) this.forward();
    return budget > 0;
  }

  get outcome() {
    if (this.stack > 0) return null;
    if (!this.deck.layout) return this.deck.cards[this.lastCard][3];
    return this.deck.conditions[this.spell(this.front().condition)] ?? "stuck";
  }

  // The source's cells within `reach` of its head, as they were when last they could be read.
  tape(reach) {
    const now = this.step;
    while (this.step > this.earliest && !this.isReadable()) this.backward();
    const { at, first, last, head } = this.deck.layout ? this.simulatedBits() : this.ownShapes();
    const width = this.deck.width;
    const [low, middle, high] = [first, head, last].map((place) => Math.floor(place / width));
    const [from, to] = [Math.max(low, middle - reach), Math.min(high, middle + reach)];
    const symbols = [];
    for (let cell = from; cell <= to; cell++) {
      const code = Array.from({ length: width }, (_, offset) => at(cell * width + offset));
      symbols.push(this.deck.legend[this.spell(code)] ?? "?");
    }
    while (this.step < now) this.forward();
    return { symbols, head: middle - from, before: from - low, after: high - to };
  }

  isReadable() {
    if (this.deck.layout) return this.stack === 0 || this.deck.readable[this.card];
    const width = this.deck.width;
    const offset = (((this.ring - this.origin) % width) + width) % width;
    return this.stack === 0 || offset === (this.moves[this.lastCard] > 0 ? 0 : width - 1);
  }

  ownShapes() {
    const [first, last, head] = [this.low, this.high, this.ring].map((at) => at - this.origin);
    return { at: (place) => this.cells[this.origin + place] ?? ZERO, first, last, head };
  }

  // The parts of a universal row that come before its quintuples.
  front() {
    const wall = this.cells.indexOf(WALL, this.low);
    const marked = this.cells.subarray(wall + 1, this.cells.indexOf(STAR, wall));
    const condition = Array.from(marked, (shape) => shape % 2);
    return { wall, condition, head: this.cells.indexOf(STAR, this.low) };
  }

  // Places count from the first ▽, the one point of a simulated tape that never moves.
  simulatedBits() {
    const { wall, condition, head } = this.front();
    const bit = (distance) =>
      wall - distance === head ? condition.at(-1) : this.cells[wall - distance] ?? ZERO;
    const [length, distance] = [wall - this.low, wall - head];
    if (this.deck.layout === "plain") {
      return { at: (place) => bit(-place), first: -length, last: -1, head: -distance };
    }
    if (this.deck.layout === "mirrored") {
      return { at: (place) => bit(place + 1), first: 0, last: length - 1, head: distance - 1 };
    }
    const threes = Math.ceil((length - 1) / 3);
    const three = Math.max(0, Math.floor((distance - 2) / 3));
    return {
      at: (place) => bit(place < 0 ? -3 * place : 3 * place + 2),
      first: -threes,
      last: threes - 1,
      head: distance % 3 === 2 ? three : -three - 1,
    };
  }

  spell(shapes) {
    return Array.from(shapes, (shape) => this.deck.shapes[shape]).join("");
  }
}

