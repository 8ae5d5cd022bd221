// boardgame.io serving a word game for two. measure.cjs starts it, with a PostgreSQL URL or none.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const WORDS = ["crane", "slate", "pious", "mound", "fight", "blitz", "jumpy", "vowel"];

const newRound = (random) => ({ secret: WORDS[random.Die(WORDS.length) - 1], rows: [] });

function mark(word, secret) {
  const spare = [...secret].filter((letter, place) => letter !== word[place]);
  return [...word].map((letter, place) => {
    if (letter === secret[place]) return 2;
    const found = spare.indexOf(letter);
    return found < 0 ? 0 : spare.splice(found, 1).length;
  });
}

function guess({ G, playerID, random }, word) {
  if (typeof word !== "string" || !/^[a-z]{5}$/.test(word)) return INVALID_MOVE;
  if (G.rows.length === 6) Object.assign(G, newRound(random), { round: G.round + 1 });
  G.rows.push({ by: playerID, word, marks: mark(word, G.secret) });
}

const game = {
  name: "words",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: ({ random }) => ({ round: 1, ...newRound(random) }),
  playerView: ({ G }) => ({ round: G.round, rows: G.rows }),
  moves: { guess: { move: guess, client: false } },
};

const url = process.argv[2];
const db = url && new PostgresStore(url, { logging: false });
process.on("disconnect", () => process.exit());
Server({ games: [game], db, origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => process.send(appServer.address().port));
