// Prints the moves a second of 100 matches on boardgame.io, each move following the last at once.
const { fork } = require("node:child_process");
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const MATCHES = 100;
const MOVES_A_MATCH = 18;
// Its speed goes on rising for this long.
const WARM_SECONDS = 30;
const SECONDS = 10;
const GUESSES = ["stare", "cloud", "nymph", "brick", "waltz", "fudge", "loops"];

let moves = 0;

async function connect(port) {
  const options = { transports: ["websocket"], forceNew: true, reconnection: false };
  const socket = io(`http://127.0.0.1:${port}/words`, options);
  await once(socket, "connect");
  return socket;
}

function play(pair) {
  let match;
  let awaited;
  const move = (turn) => {
    const playerID = `${turn % 2}`;
    const payload = { type: "guess", args: [GUESSES[turn % GUESSES.length]], playerID };
    awaited = turn + 1;
    pair[turn % 2].emit("update", { type: "MAKE_MOVE", payload }, turn, match, playerID);
  };
  const startMatch = async () => {
    match = randomUUID();
    for (const seat of [0, 1]) {
      await once(pair[seat].emit("sync", match, `${seat}`, undefined, 2), "sync");
    }
    move(0);
  };
  for (const [seat, socket] of pair.entries()) {
    socket.on("update", (id, { _stateID: turn }) => {
      // A move counts when it reaches the opponent.
      if (id !== match || turn !== awaited || seat !== turn % 2) return;
      moves += 1;
      if (turn < MOVES_A_MATCH) move(turn);
      else startMatch();
    });
  }
  startMatch();
}

async function main() {
  const stdio = ["ignore", 2, 2, "ipc"];
  const server = fork(`${__dirname}/server.cjs`, process.argv.slice(2), { stdio });
  const [port] = await once(server, "message");
  const pair = () => Promise.all([connect(port), connect(port)]);
  (await Promise.all(Array.from({ length: MATCHES }, pair))).forEach(play);
  await sleep(WARM_SECONDS * 1000);
  const [before, start] = [moves, performance.now()];
  await sleep(SECONDS * 1000);
  console.log(((moves - before) / (performance.now() - start)) * 1000);
  process.exit();
}

setTimeout(() => process.exit(1), 120_000).unref();
main();
